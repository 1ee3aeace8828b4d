/* The commands that open a game: new, resumed, or a puzzle. */
#include "ui/screens/play.h"

#include <string.h>

#include "base/date.h"
#include "base/lang.h"
#include "cli/commands.h"
#include "cli/plain/plain.h"
#include "cli/session.h"
#include "cli/source.h"
#include "coach/ladder.h"
#include "ui/screens/demo.h"
#include "ui/screens/puzzle.h"

/* Takes over the game of `saved`. */
static Status open_game(const Run *run, Saved *saved) {
    const Mode mode = saved->game.setup.mode;
    const char *record = run_option(run, OPTION_RECORD);
    Text error;
    if (record && !saved_keep_in(saved, record, &error)) {
        game_free(&saved->game);
        return output_refuse(&error);
    }
    App app;
    if (session_start(run, &app)) {
        if (mode == MODE_DEMO)
            demo_open(&app, &saved->game);
        else
            (mode == MODE_PUZZLE ? puzzle_open : play_open)(&app, saved);
        return session_finish(&app);
    }
    if (mode == MODE_DEMO)
        plain_demo(&saved->game);
    else
        (mode == MODE_PUZZLE ? plain_puzzle : plain_play)(run, saved);
    game_free(&saved->game);
    return STATUS_DONE;
}

static Status start(Run *run, Mode mode) {
    Rows rows;
    const Status status = source_read_first(run, false, &rows);
    if (status != STATUS_DONE)
        return status;
    Setup setup = settings_setup(&run->settings, mode);
    if (run_option(run, OPTION_NAMES))
        memcpy(setup.names, run->settings.setup.names, sizeof setup.names);
    const Row first = rows.count ? rows_first(&rows) : (Row){0};
    Saved saved = {0};
    Text error;
    const bool ready = game_init(&saved.game, &setup, rows.count ? &first : NULL, &error);
    rows_free(&rows);
    return ready ? open_game(run, &saved) : output_refuse(&error);
}

Status command_menu(Run *run) {
    App app;
    if (session_start(run, &app))
        return session_finish(&app);
    output_remark(
        _("There is no menu in plain lines, so here is a game. stonegame --help lists the rest."));
    run->arguments.values[OPTION_PLAIN] = "";
    return start(run, MODE_PLAY);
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

Status command_resume(Run *run) {
    Saved saved;
    const Status status = source_read_record(run, false, &saved);
    return status == STATUS_DONE ? open_game(run, &saved) : status;
}

Status command_puzzle(Run *run) {
    const char *date = run_option(run, OPTION_DAILY);
    int day = date ? date_today() : NO_DAY;
    Text error;
    if (date && date[0] && !date_read(date, &day)) {
        text_fail(&error, _("\"%s\" is not a date like 2026-12-25."), text_clean(date).s);
        options_blame(OPTION_DAILY, &error);
        return output_refuse(&error);
    }
    Saved saved;
    if (!ladder_next(&saved, day, run->settings.setup.deal.seed, run_listener(run), &error))
        return output_refuse(&error);
    return open_game(run, &saved);
}
