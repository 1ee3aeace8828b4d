/* The list of past games, newest first. There may be thousands, so a record is read when its line
 * is first shown, and recent lines are cached. Only a folder with copies in it is read whole at the
 * start, by archive_open. */
#include "coach/commentary.h"
#include "game/hotseat.h"
#include "ui/screens/screens.h"

enum { CACHED = 256 };

/* Columns. The year is left out of lines narrower than WIDE. */
enum { WIDE = 70, DATE_WIDTH = 16, YEAR_WIDTH = 5, RESULT_WIDTH = 21, LEAST_ABOUT_WIDTH = 12 };

typedef struct {
    int index; /* from 1; 0 is an empty slot */
    Style style;
    PastGame past;
} HistoryLine;

typedef struct {
    Screen screen;
    Archive archive;
    bool stale; /* games may have been played since it was listed */
    List list;
    HistoryLine lines[CACHED];
} History;

static const Binding KEYS[] = {LIST_BINDINGS(N_("open")), {0}};

static const HistoryLine *line_of(History *history, int index) {
    HistoryLine *line = &history->lines[index % CACHED];
    if (line->index == index + 1)
        return line;

    *line = (HistoryLine){.index = index + 1, .style = STYLE_BAD};
    Saved saved;
    if (archive_load(&history->archive, index, &saved, NO_LISTENER)) {
        commentary_past_game(&line->past, &saved.record.game, " · ");
        line->style = line->past.beat_computer ? STYLE_GOOD : STYLE_PLAIN;
        if (line->past.unfinished)
            line->style = STYLE_KEY;
        saved_free(&saved);
    } else {
        line->past.result = text_of(_("damaged"));
        line->past.about = text_of(_("Enter says what is wrong."));
    }
    return line;
}

static void draw_item(void *context, int index, Pen pen, bool focused) {
    const HistoryLine *line = line_of(context, index);
    const bool wide = pen.right - pen.x >= WIDE;
    const int skipped = wide ? 0 : YEAR_WIDTH;
    pen_put(&pen, focused ? STYLE_SELECTED : STYLE_QUIET,
            text_format(" %*s ", DATE_WIDTH - skipped,
                        line->past.date.s[0] ? line->past.date.s + skipped : "")
                .s);

    const int about_x = ++pen.x + RESULT_WIDTH;
    pen_put(&pen, line->style, line->past.result.s);
    pen.x = max_int(pen.x + 1, about_x);
    if (pen.right - pen.x >= LEAST_ABOUT_WIDTH)
        pen_put(&pen, STYLE_PLAIN, line->past.about.s);
}

/* False, with a notice, if the folder cannot be read. */
static bool list_games(History *history) {
    archive_free(&history->archive);
    const bool listed =
        archive_open(&history->archive, FOLDER_GAMES, ORDER_NEWEST, &history->screen.app->notice);
    memset(history->lines, 0, sizeof history->lines);

    /* New games are added at the top, and the selection stays on the same game. */
    const int added = history->list.count ? history->archive.count - history->list.count : 0;
    history->list.count = history->archive.count;
    history->list.focus = clamp_int(history->list.focus + added, 0, history->list.count - 1);
    history->stale = false;
    return listed;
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
    } else if (history->list.count > 0 &&
               archive_load(&history->archive, history->list.focus, &saved,
                            screen->app->session->damage) &&
               saved_solve(&saved, &screen->app->notice)) {
        history->stale = true;
        if (hotseat_is_finished(&saved.record.game))
            review_open_owned(screen->app, &saved.record);
        else
            play_open(screen->app, &saved, OPENING_GAME);
    }
}

static int handle_event(Screen *screen, const Event *event, int action) {
    return list_click(&((History *)screen)->list, event) ? LIST_OPEN : action;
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
        .handle_event = handle_event,
        .release = release};
    History *history = app_push(app, &kind, sizeof *history);
    const bool listed = list_games(history);
    if (history->list.count > 0)
        return;
    app_pop(app);
    if (listed)
        app->notice = text_of(_("There are no past games yet."));
}
