#include <string.h>

#include "base/date.h"
#include "cli/cli.h"
#include "cli/invocation.h"
#include "plain/plain.h"
#include "session/next_game.h"
#include "store/archive.h"
#include "ui/screens/screens.h"

/* The commands that open a game: new, resumed, or a puzzle. */

static Status claim_record_file(Invocation *invocation, Saved *saved) {
    const char *path = invocation_option(invocation, OPTION_RECORD);
    Text error;
    switch (path ? archive_claim_named(saved, path, &error) : CLAIM_FREE) {
    case CLAIM_NOT_A_RECORD:
        return output_refuse(&error);
    case CLAIM_UNSAFE:
        return output_fail(STATUS_FAILED, error.s);
    case CLAIM_REPLACES:
        invocation_remark(invocation,
                          _("The game that was in that file is now among the past games."));
        return STATUS_DONE;
    default:
        return STATUS_DONE;
    }
}

/* Takes over `saved`. */
static Status open_game(Invocation *invocation, Saved *saved) {
    /* The table comes first, so that a long row does not start with an empty screen. */
    Text error;
    const bool solved = round_solve(&saved->record.game.round, &error);
    const Status status = solved ? claim_record_file(invocation, saved) : output_refuse(&error);
    if (status != STATUS_DONE) {
        saved_free(saved);
        return status;
    }

    App app;
    if (full_screen_start(invocation, &app)) {
        play_open(&app, saved, OPENING_GAME);
        return full_screen_finish(&app);
    }
    return invocation_leave_plain(invocation, plain_play(&invocation->session, saved));
}

/* On the row that was given, or else on a dealt one; for game_free. */
static Status make_game(Invocation *invocation, Mode mode, Game *game) {
    Rows rows;
    const Status status = invocation_read_row(invocation, false, &rows);
    if (status != STATUS_DONE)
        return status;

    Setup setup = session_new_setup(&invocation->session, mode);
    if (invocation_option(invocation, OPTION_NAMES))
        memcpy(setup.names, invocation->session.settings.setup.names, sizeof setup.names);

    const Row first = rows.count ? rows_first(&rows) : (Row){0};
    Text error;
    const bool ready = game_init(game, &setup, rows.count ? &first : NULL, &error);
    rows_free(&rows);
    return ready ? STATUS_DONE : output_refuse(&error);
}

static Status start(Invocation *invocation, Mode mode) {
    Saved saved = {.record.split_keys = invocation->session.settings.split_keys};
    const Status status = make_game(invocation, mode, &saved.record.game);
    return status == STATUS_DONE ? open_game(invocation, &saved) : status;
}

Status command_menu(Invocation *invocation) {
    App app;
    if (full_screen_start(invocation, &app))
        return full_screen_finish(&app);

    output_remark(_("Here is a game. Type menu for everything else."));
    invocation->arguments.values[OPTION_PLAIN] = "";
    return start(invocation, MODE_PLAY);
}

Status command_play(Invocation *invocation) {
    return start(invocation, MODE_PLAY);
}

Status command_hotseat(Invocation *invocation) {
    return start(invocation, MODE_HOTSEAT);
}

Status command_demo(Invocation *invocation) {
    Game game;
    const Status status = make_game(invocation, MODE_DEMO, &game);
    if (status != STATUS_DONE)
        return status;

    App app;
    if (full_screen_start(invocation, &app)) {
        demo_open(&app, &game);
        return full_screen_finish(&app);
    }
    const Leaving leaving = plain_demo(&game);
    game_free(&game);
    return invocation_leave_plain(invocation, leaving);
}

Status command_resume(Invocation *invocation) {
    Saved saved;
    const Status status = invocation_read_record(invocation, false, &saved);
    return status == STATUS_DONE ? open_game(invocation, &saved) : status;
}

static bool open_puzzle(Saved *saved, Invocation *invocation, int day, Text *error) {
    const bool daily = invocation_option(invocation, OPTION_DAILY) != NULL;
    const bool seeded = invocation_option(invocation, OPTION_SEED) != NULL;
    if (invocation_option(invocation, OPTION_RUN))
        return daily ? puzzles_open_daily_run(saved, day, error)
                     : puzzles_open_run(saved, &invocation->session, seeded, error);
    return daily ? puzzles_open_daily(saved, &invocation->session, day, error)
                 : puzzles_open_next(saved, &invocation->session, seeded, error);
}

Status command_puzzle(Invocation *invocation) {
    const char *date = invocation_option(invocation, OPTION_DAILY);
    int day = date_today();
    Text error;
    if (!invocation_is_classic(invocation, _("puzzles"), &error))
        return output_refuse(&error);
    if (date && date[0] && !date_read(date, &day)) {
        text_fail(&error, _("\"%s\" is not a date like 2026-12-25."), text_clean(date).s);
        options_blame(OPTION_DAILY, &error);
        return output_refuse(&error);
    }

    Saved saved;
    return open_puzzle(&saved, invocation, day, &error) ? open_game(invocation, &saved)
                                                        : output_refuse(&error);
}
