/* The statistics screen: the coach's page in a pager, and a key that starts a drill. */
#include "coach/stats.h"
#include "learn/course.h"
#include "session/activity.h"
#include "ui/screens/screens.h"

/* The figures are gathered once, when it opens. */
typedef struct {
    Pager pager;
    Stats stats;
} StatsScreen;

enum { WIDE_TABLE = 56, PATIENCE_MS = 600 };

enum { DRILL = ACTION_OWN };

static const char DRILL_HELP[] = N_("Practise the method that you get wrong most");
static const Binding KEYS[] = {
    {DRILL, {'d', K_ENTER}, N_("drill the weakest"), DRILL_HELP, 0, 0}, PAGER_BINDINGS, {0}};

static void draw(Screen *screen, Rect body, Header *header) {
    StatsScreen *self = (StatsScreen *)screen;
    StatsPage page;
    stats_page_write(&page, &self->stats, course_count_done(screen->settings), COURSE_LESSONS,
                     body.width < WIDE_TABLE);

    pager_begin(&self->pager, body);
    for (int k = 0; k < page.count; k++)
        pager_put(&self->pager, 0, page.is_title[k] ? STYLE_KEY : STYLE_PLAIN, page.lines[k].s);
    header->title = text_of(_("STATISTICS"));
    header->status = text_of(pager_status(&self->pager));
}

static void act(Screen *screen, int action) {
    App *app = screen->app;
    Saved saved;
    if (action != DRILL)
        pager_act(screen, action);
    else if (activity_open(&saved, app->session, (Activity){.kind = ACTIVITY_DRILL}, app->notice))
        play_open(app, &saved, OPENING_GAME);
}

static void release(Screen *screen) {
    stats_free(&((StatsScreen *)screen)->stats);
}

static bool show_progress(int percent, int64_t elapsed_ms) {
    if (elapsed_ms >= PATIENCE_MS) {
        const Rect window = draw_begin();
        draw_centered(window, window.height / 2, STYLE_PLAIN,
                      text_format("%s %d%%", _("Counting your games"), percent).s);
        draw_centered(window, window.height / 2 + 1, STYLE_QUIET, text_format("q %s", _("quit")).s);
        draw_show();
    }
    return !event_quit_is_waiting();
}

void stats_open(App *app) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("Accuracy is the share of best moves, leaving out forced and tied ones. Hints, "
                    "the colours, fusing, the table, warnings and undo count as help. Methods are "
                    "judged only on games without help."),
        .draw = draw,
        .act = act,
        .release = release};
    StatsScreen *self = app_push(app, &kind, sizeof *self);
    archive_watch(show_progress);
    const bool gathered = stats_gather(&self->stats, &app->session->notice, app->notice);
    if (!archive_unwatch() || !gathered)
        app_pop(app);
}
