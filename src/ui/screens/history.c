#include "ui/screens/history.h"

#include <string.h>

#include "base/date.h"
#include "coach/report.h"
#include "ui/keep.h"
#include "ui/screens/play.h"
#include "ui/screens/review.h"
#include "ui/widgets/list.h"

enum { CACHED = 256, WIDE = 70 };

/* A record is read when its line is first shown. */
typedef struct {
    int index; /* from 1; 0 is an empty slot */
    Style style;
    Text date, result, about;
} PastGame;

typedef struct {
    Screen screen;
    Archive archive;
    bool stale; /* games may have been played since it was listed */
    List list;
    PastGame lines[CACHED];
} History;

static const Binding KEYS[] = {LIST_BINDINGS(N_("open")), {0}};

static void hear(void *line, const Text *fault) {
    ((PastGame *)line)->about = *fault;
}

static void describe(const Game *game, PastGame *line) {
    const Match *match = &game->match;
    const bool over = match_is_over(match);
    const bool hotseat = game->setup.mode == MODE_HOTSEAT;
    const Position end = match_position(match);
    const Seat winner = over ? match_winner(match) : SEAT_NEITHER;
    /* In hot-seat the winner is named first, and the result is theirs. */
    const Seat seat = hotseat && winner != SEAT_NEITHER ? winner
                      : game_awaits_seat(game)          ? SEAT_FIRST
                                                        : game->seat;
    const char *word = !over                    ? _("unfinished")
                       : winner == SEAT_NEITHER ? _("drawn")
                       : winner == seat         ? _("won")
                                                : _("lost");
    line->date = date_local_text(game->started);
    line->result = text_format(_("%s %s to %s"), word, NUM(end.scores[seat]),
                               NUM(end.scores[seat_other(seat)]));
    line->style = !over ? STYLE_KEY : winner == seat && !hotseat ? STYLE_GOOD : STYLE_PLAIN;
    if (hotseat)
        line->about = text_format(_("%s against %s"), game_name(game, seat),
                                  game_name(game, seat_other(seat)));
    else
        line->about = game->dealt ? text_of(_(LEVEL_NAMES[game->setup.deal.level]))
                                  : row_count_text(match->row.count);
    if (!hotseat && game->setup.opponent != STRATEGY_PERFECT)
        text_append(&line->about, " · %s", strategy_title(game->setup.opponent));
    if (game->assisted)
        text_append(&line->about, " · %s", _("assisted"));
}

static const PastGame *line_of(History *history, int index) {
    PastGame *line = &history->lines[index % CACHED];
    if (line->index == index + 1)
        return line;
    *line = (PastGame){.index = index + 1, .style = STYLE_BAD};
    Saved saved;
    if (archive_load(&history->archive, index, &saved, (Listener){hear, line})) {
        describe(&saved.game, line);
        game_free(&saved.game);
    } else {
        line->result = text_of(_("damaged"));
        line->about = text_of(_("Enter says what is wrong."));
    }
    return line;
}

static void draw_item(void *context, int index, Pen pen, bool focused) {
    enum { DATE_WIDTH = 16, YEAR_WIDTH = 5, RESULT_WIDTH = 21 };
    const PastGame *line = line_of(context, index);
    const bool wide = pen.right - pen.x >= WIDE;
    const int skipped = wide ? 0 : YEAR_WIDTH;
    pen_put(
        &pen, focused ? STYLE_SELECTED : STYLE_QUIET,
        text_format(" %*s ", DATE_WIDTH - skipped, line->date.s[0] ? line->date.s + skipped : "")
            .s);
    const int about_x = ++pen.x + RESULT_WIDTH;
    pen_put(&pen, line->style, line->result.s);
    pen.x = max_int(pen.x + 1, about_x);
    if (pen.right - pen.x >= 12)
        pen_put(&pen, STYLE_PLAIN, line->about.s);
}

static void list_games(History *history) {
    archive_free(&history->archive);
    archive_open(&history->archive, FOLDER_GAMES, ORDER_STARTED);
    for (int k = 0; k < CACHED; k++)
        history->lines[k].index = 0;
    const int added = history->list.count ? history->archive.count - history->list.count : 0;
    history->list.count = history->archive.count;
    history->list.focus = clamp_int(history->list.focus + added, 0, history->list.count - 1);
    history->stale = false;
}

static void draw(Screen *screen, Rect body, Header *header) {
    History *history = (History *)screen;
    if (history->stale)
        list_games(history);
    header->title = text_of(_("PAST GAMES"));
    header->status = text_format("%d / %d", history->list.focus + 1, history->list.count);
    list_draw(&history->list, body, draw_item, history);
}

static void act(Screen *screen, int action) {
    History *history = (History *)screen;
    Saved saved;
    if (action != LIST_OPEN) {
        list_move(&history->list, action);
    } else if (history->list.count > 0 && archive_load(&history->archive, history->list.focus,
                                                       &saved, keep_listener(screen->app))) {
        history->stale = true;
        if (match_is_over(&saved.game.match))
            review_open_owned(screen->app, &saved.game);
        else
            play_open(screen->app, &saved);
    }
}

static bool intercept(Screen *screen, const Event *event) {
    const bool clicked = list_click(&((History *)screen)->list, event);
    if (clicked)
        act(screen, LIST_OPEN);
    return clicked;
}

static void release(Screen *screen) {
    archive_free(&((History *)screen)->archive);
}

void history_open(App *app) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about =
            N_("A finished game opens in review. An unfinished one goes on from where it stopped."),
        .draw = draw,
        .act = act,
        .intercept = intercept,
        .release = release};
    History *history = app_push(app, &kind, sizeof *history);
    if (!history)
        return;
    list_games(history);
    if (history->list.count > 0)
        return;
    app_pop(app);
    app->notice = text_of(_("There are no past games yet."));
}
