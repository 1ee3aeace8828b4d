/* The commands that open a game: the menu, play, hotseat, demo, resume and puzzle. */

#include "base/date.h"
#include "cli/cli.h"
#include "plain/plain.h"
#include "session/activity.h"
#include "store/archive.h"
#include "ui/screens/screens.h"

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
        activity_screen_open(&app, saved);
        return full_screen_finish(&app);
    }
    return invocation_leave_plain(invocation, plain_open(&invocation->session, saved));
}

static Status start(Invocation *invocation, Activity activity) {
    Saved saved;
    Text error;
    return activity_open(&saved, &invocation->session, activity, &error)
               ? open_game(invocation, &saved)
               : output_refuse(&error);
}

/* On the row that was given, or else on a dealt one. */
static Status start_on_row(Invocation *invocation, ActivityKind kind) {
    Row row;
    const Status status = invocation_read_row(invocation, false, &row);
    const Activity activity = {.kind = kind,
                               .row = row.count ? &row : NULL,
                               .named = invocation_option(invocation, OPTION_NAMES) != NULL};
    return status == STATUS_DONE ? start(invocation, activity) : status;
}

Status command_menu(Invocation *invocation) {
    App app;
    if (full_screen_start(invocation, &app))
        return full_screen_finish(&app);

    output_remark(_("Here is a game. Type menu for everything else."));
    invocation->arguments.values[OPTION_PLAIN] = "";
    return command_play(invocation);
}

Status command_play(Invocation *invocation) {
    return start_on_row(invocation, ACTIVITY_PLAY);
}

Status command_hotseat(Invocation *invocation) {
    return start_on_row(invocation, ACTIVITY_HOTSEAT);
}

Status command_demo(Invocation *invocation) {
    return start_on_row(invocation, ACTIVITY_DEMO);
}

Status command_resume(Invocation *invocation) {
    Saved saved;
    const Status status = invocation_read_record(invocation, false, &saved);
    return status == STATUS_DONE ? open_game(invocation, &saved) : status;
}

Status command_puzzle(Invocation *invocation) {
    const char *date = invocation_option(invocation, OPTION_DAILY);
    Activity activity = {.kind = date ? ACTIVITY_DAILY_PUZZLE : ACTIVITY_PUZZLE,
                         .day = date_today(),
                         .seeded = invocation_option(invocation, OPTION_SEED) != NULL};
    if (invocation_option(invocation, OPTION_RUN))
        activity.kind = date ? ACTIVITY_DAILY_RUN : ACTIVITY_RUN;

    Text error;
    if (!settings_allow(&invocation->session.settings, _("puzzles"), &error))
        return output_refuse(&error);
    if (date && date[0] && !date_read(date, &activity.day)) {
        text_fail(&error, _("\"%s\" is not a date like 2026-12-25."), text_clean(date).s);
        options_blame(OPTION_DAILY, &error);
        return output_refuse(&error);
    }
    return start(invocation, activity);
}
