/* The list of past games, newest first. There may be thousands, so only the records whose lines are
 * in view are read. Only a folder with copies in it is read whole, by archive_open. */
#include "coach/commentary.h"
#include "game/hotseat.h"
#include "ui/screens/screens.h"

/* Columns. The year is left out of lines narrower than WIDE. */
enum { WIDE = 70, DATE_WIDTH = 16, YEAR_WIDTH = 5, RESULT_WIDTH = 21, LEAST_ABOUT_WIDTH = 12 };

typedef struct {
    Screen screen;
    Archive archive;
    bool stale;     /* games may have been played since it was listed */
    Saved reviewed; /* kept for the review, until the list is back in view */
    List list;
} History;

static const Binding KEYS[] = {LIST_BINDINGS(N_("open")), {0}};

static void draw_item(void *archive, int index, Pen pen, bool focused) {
    PastGame past = {.result = text_of(_("damaged")),
                     .about = text_of(_("Enter says what is wrong."))};
    Style style = STYLE_BAD;
    Saved saved;
    if (archive_load(archive, index, &saved, NULL)) {
        commentary_past_game(&past, &saved.record.game, " · ");
        style = past.beat_computer ? STYLE_GOOD : STYLE_PLAIN;
        saved_free(&saved);
    }

    const int skipped = pen.right - pen.x >= WIDE ? 0 : YEAR_WIDTH;
    const char *date = past.date.s[0] ? past.date.s + skipped : "";
    pen_put(&pen, focused ? STYLE_SELECTED : STYLE_QUIET,
            text_format(" %*s ", DATE_WIDTH - skipped, date).s);

    const int about_x = ++pen.x + RESULT_WIDTH;
    pen_put(&pen, past.unfinished ? STYLE_KEY : style, past.result.s);
    pen.x = max_int(pen.x + 1, about_x);
    if (pen.right - pen.x >= LEAST_ABOUT_WIDTH)
        pen_put(&pen, STYLE_PLAIN, past.about.s);
}

/* False, with a notice, if the folder cannot be read. */
static bool list_games(History *history) {
    archive_free(&history->archive);
    saved_free(&history->reviewed);
    const bool listed =
        archive_open(&history->archive, FOLDER_GAMES, ORDER_NEWEST, history->screen.app->notice);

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
    list_draw(&history->list, body, draw_item, &history->archive);
}

static void act(Screen *screen, int action) {
    History *history = (History *)screen;
    Saved saved;
    if (action != LIST_OPEN) {
        list_move(&history->list, action);
    } else if (history->list.count > 0 &&
               archive_load(&history->archive, history->list.focus, &saved,
                            &screen->app->session->notice) &&
               saved_solve(&saved, screen->app->notice)) {
        history->stale = true;
        if (hotseat_is_finished(&saved.record.game)) {
            history->reviewed = saved;
            review_open(screen->app, &history->reviewed.record.game);
        } else {
            play_open(screen->app, &saved, OPENING_GAME);
        }
    }
}

static int handle_event(Screen *screen, const Event *event, int action) {
    return list_click(&((History *)screen)->list, event) ? LIST_OPEN : action;
}

static void release(Screen *screen) {
    History *history = (History *)screen;
    archive_free(&history->archive);
    saved_free(&history->reviewed);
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
        *app->notice = text_of(_("There are no past games yet."));
}
