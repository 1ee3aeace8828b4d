#include <string.h>

#include "base/date.h"
#include "cli/cli.h"
#include "cli/invocation.h"
#include "plain/plain.h"
#include "session/next_game.h"
#include "store/archive.h"
#include "ui/screens/screens.h"

/* The commands that open a game: new, resumed, or a puzzle. */

static Status claim_record_file(Run *run, Saved *saved) {
    const char *path = run_option(run, OPTION_RECORD);
    Text error;
    switch (path ? named_claim(saved, path, &error) : CLAIM_FREE) {
    case CLAIM_NOT_A_RECORD:
        return output_refuse(&error);
    case CLAIM_UNSAFE:
        return output_fail(STATUS_FAILED, error.s);
    case CLAIM_REPLACES:
        run_remark(run, _("The game that was in that file is now among the past games."));
        return STATUS_DONE;
    default:
        return STATUS_DONE;
    }
}

/* Takes over `saved`. */
static Status open_game(Run *run, Saved *saved) {
    /* The table comes first, so that a long row does not start with an empty screen. */
    Text error;
    const bool solved = match_solve(&saved->record.game.match, &error);
    const Status status = solved ? claim_record_file(run, saved) : output_refuse(&error);
    if (status != STATUS_DONE) {
        saved_free(saved);
        return status;
    }

    App app;
    if (full_screen_start(run, &app)) {
        play_open(&app, saved, OPENING_GAME);
        return full_screen_finish(&app);
    }
    return run_leave_plain(run, plain_play(&run->visit, saved));
}

/* On the row that was given, or else on a dealt one; for game_free. */
static Status make_game(Run *run, Mode mode, Game *game) {
    Rows rows;
    const Status status = source_read_first(run, false, &rows);
    if (status != STATUS_DONE)
        return status;

    Setup setup = visit_order(&run->visit, mode);
    if (run_option(run, OPTION_NAMES))
        memcpy(setup.names, run->visit.settings.setup.names, sizeof setup.names);

    const Row first = rows.count ? rows_first(&rows) : (Row){0};
    Text error;
    const bool ready = game_init(game, &setup, rows.count ? &first : NULL, &error);
    rows_free(&rows);
    return ready ? STATUS_DONE : output_refuse(&error);
}

static Status start(Run *run, Mode mode) {
    Saved saved = {.record.split_keys = run->visit.settings.split_keys};
    const Status status = make_game(run, mode, &saved.record.game);
    return status == STATUS_DONE ? open_game(run, &saved) : status;
}

Status command_menu(Run *run) {
    App app;
    if (full_screen_start(run, &app))
        return full_screen_finish(&app);

    output_remark(_("Here is a game. Type menu for everything else."));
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
    Game game;
    const Status status = make_game(run, MODE_DEMO, &game);
    if (status != STATUS_DONE)
        return status;

    App app;
    if (full_screen_start(run, &app)) {
        demo_open(&app, &game);
        return full_screen_finish(&app);
    }
    const Leaving leaving = plain_demo(&game);
    game_free(&game);
    return run_leave_plain(run, leaving);
}

Status command_resume(Run *run) {
    Saved saved;
    const Status status = source_read_record(run, false, &saved);
    return status == STATUS_DONE ? open_game(run, &saved) : status;
}

static bool open_puzzle(Saved *saved, Run *run, int day, Text *error) {
    const bool daily = run_option(run, OPTION_DAILY) != NULL;
    const bool seeded = run_option(run, OPTION_SEED) != NULL;
    if (run_option(run, OPTION_RUN))
        return daily ? puzzles_open_daily_run(saved, day, error)
                     : puzzles_open_run(saved, &run->visit, seeded, error);
    return daily ? puzzles_open_daily(saved, &run->visit, day, error)
                 : puzzles_open_next(saved, &run->visit, seeded, error);
}

Status command_puzzle(Run *run) {
    const char *date = run_option(run, OPTION_DAILY);
    int day = date_today();
    Text error;
    if (!run_is_classic(run, _("puzzles"), &error))
        return output_refuse(&error);
    if (date && date[0] && !date_read(date, &day)) {
        text_fail(&error, _("\"%s\" is not a date like 2026-12-25."), text_clean(date).s);
        options_blame(OPTION_DAILY, &error);
        return output_refuse(&error);
    }

    Saved saved;
    return open_puzzle(&saved, run, day, &error) ? open_game(run, &saved) : output_refuse(&error);
}
