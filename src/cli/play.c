/* The commands that open a game. */
#include "ui/screens/play.h"
#include "base/lang.h"
#include "cli/commands.h"
#include "cli/session.h"
#include "cli/source.h"
#include "ui/screens/demo.h"

static Status no_terminal(void) {
    return output_fail(STATUS_FAILED, _("This needs a terminal that can place its cursor."));
}

static Status start(Run *run, Mode mode) {
    Rows rows;
    const Status status = source_read_first(run, false, &rows);
    if (status != STATUS_DONE)
        return status;
    Setup setup = run->settings.setup;
    setup.mode = mode;
    const Row first = rows.count ? rows_first(&rows) : (Row){0};
    const int row_count = rows.count;
    Game game;
    Text error;
    const bool ready = game_init(&game, &setup, row_count ? &first : NULL, &error);
    rows_free(&rows);
    if (!ready)
        return output_refuse(&error);
    App app;
    if (!session_start(run, &app)) {
        game_free(&game);
        return no_terminal();
    }
    (mode == MODE_DEMO ? demo_open : play_open)(&app, &game);
    if (row_count > 1)
        app.notice = text_format(_("There are %d rows; this is the first."), row_count);
    return session_finish(&app);
}

Status command_menu(Run *run) {
    App app;
    return session_start(run, &app) ? session_finish(&app) : no_terminal();
}

Status command_play(Run *run) {
    return start(run, MODE_PLAY);
}

Status command_hotseat(Run *run) {
    return start(run, MODE_HOTSEAT);
}

Status command_demo(Run *run) {
    return start(run, MODE_DEMO);
}
