/* The commands that open a game: the menu, play, hotseat, demo, resume and puzzle. */

#include "base/date.h"
#include "cli/cli.h"
#include "plain/plain.h"
#include "session/activity.h"
#include "ui/screens/screens.h"

/* Takes over `saved`. */
static Status open_game(Invocation *invocation, Saved *saved) {
    /* The table comes first, so that a long row does not start with an empty screen. */
    Text error;
    if (!round_solve(&saved->record.game.round, &error))
        die(STATUS_FAILED, error.s);

    const char *path = invocation_option(invocation, OPTION_RECORD);
    const Claim claim = path ? archive_claim_named(saved, path, &error) : CLAIM_FREE;
    if (claim == CLAIM_NOT_A_RECORD || claim == CLAIM_UNSAFE)
        die(claim == CLAIM_UNSAFE ? STATUS_FAILED : STATUS_BAD_INPUT, error.s);
    if (claim == CLAIM_REPLACES)
        invocation_remark(invocation,
                          _("The game that was in that file is now among the past games."));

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
    if (!activity_open(&saved, &invocation->session, activity, &error))
        refuse("%s", error.s);
    return open_game(invocation, &saved);
}

/* On the row that was given, or else on a dealt one. */
static Status start_on_row(Invocation *invocation, ActivityKind kind) {
    const Row row = invocation_read_row(invocation, false);
    const bool named = invocation_option(invocation, OPTION_NAMES);
    return start(invocation,
                 (Activity){.kind = kind, .row = row.count ? &row : NULL, .named = named});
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
    invocation_read_record(invocation, false, &saved);
    return open_game(invocation, &saved);
}

Status command_puzzle(Invocation *invocation) {
    const char *date = invocation_option(invocation, OPTION_DAILY);
    Activity activity = {.kind = date ? ACTIVITY_DAILY_PUZZLE : ACTIVITY_PUZZLE,
                         .day = date_today(),
                         .seeded = invocation_option(invocation, OPTION_SEED) != NULL};
    if (invocation_option(invocation, OPTION_RUN))
        activity.kind = date ? ACTIVITY_DAILY_RUN : ACTIVITY_RUN;

    invocation_need_classic(invocation, _("puzzles"));
    if (date && date[0] && !date_read(date, &activity.day))
        refuse_option(
            OPTION_DAILY,
            text_format(_("\"%s\" is not a date like 2026-12-25."), text_clean(date).s).s);
    return start(invocation, activity);
}
