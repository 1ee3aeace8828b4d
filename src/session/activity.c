/* Deals or loads the game for each kind of activity. Which puzzle comes next is in puzzles.c. */
#include "session/activity.h"

#include "coach/levels.h"
#include "coach/stats.h"
#include "session/puzzles.h"

ActivityKind activity_for_play(const Settings *settings, const Row *row) {
    const Setup *setup = &settings->setup;
    const bool is_level = settings->game == 0 && !row && setup->rules == RULES_STANDARD &&
                          setup->opponent == STRATEGY_PERFECT && !settings->seat_given &&
                          setup->deal.level != LEVEL_RANDOM && !setup->deal.piles &&
                          !setup->deal.has_range;
    return is_level ? ACTIVITY_LEVEL : ACTIVITY_PLAY;
}

static bool open_game(Saved *saved, Session *session, Mode mode, Activity activity, Text *error) {
    Setup setup = session_new_setup_from(
        session, activity.settings ? activity.settings : &session->settings, mode);
    if (activity.named)
        memcpy(setup.names, session->settings.setup.names, sizeof setup.names);
    saved->record.split_keys = session->settings.split_keys;
    return game_init(&saved->record.game, &setup, activity.row, error);
}

static bool open_level(Saved *saved, Session *session, Level level, Purpose purpose, Text *error) {
    Game *game = &saved->record.game;
    if (!level_deal(game, game_level_setup(level, session_next_seed(session)), purpose, error))
        return false;
    session->settings.setup.seed = game->seed + 1; /* unsuitable seeds were passed over */

    game->purpose = purpose;
    if (purpose != PURPOSE_LEVEL)
        game_mark_standing(game, STANDING_PRACTICE);
    return true;
}

static Purpose purpose_on_entering(Level level) {
    const LevelProgress progress = level_progress_read();
    const bool is_known = progress.visited[level] || progress.stars[level] == STARS_PER_LEVEL;
    return is_known ? PURPOSE_LEVEL : PURPOSE_TUTORIAL;
}

static bool open_weakest_drill(Saved *saved, Session *session, Text *error) {
    Stats stats;
    const bool gathered = stats_gather(&stats, NO_LISTENER, error);
    const Level level = level_of_skill(skills_weakest(&stats.skills));
    stats_free(&stats);
    return gathered && open_level(saved, session, level, PURPOSE_DRILL, error);
}

static bool open_unfinished(Saved *saved, Listener damage, Text *error) {
    return archive_newest(false, saved, damage, error) || puzzles_resume_run(saved, error);
}

bool activity_can_continue(void) {
    Saved saved = {0};
    const bool found = open_unfinished(&saved, NO_LISTENER, IGNORED);
    saved_free(&saved);
    return found;
}

bool activity_open(Saved *saved, Session *session, Activity activity, Text *error) {
    *saved = (Saved){0};
    switch (activity.kind) {
    case ACTIVITY_PLAY:
        return open_game(saved, session, MODE_PLAY, activity, error);
    case ACTIVITY_HOTSEAT:
        return open_game(saved, session, MODE_HOTSEAT, activity, error);
    case ACTIVITY_DEMO:
        return open_game(saved, session, MODE_DEMO, activity, error);
    case ACTIVITY_LEVEL:
        return open_level(saved, session, activity.level, purpose_on_entering(activity.level),
                          error);
    case ACTIVITY_LEVEL_ROW:
        return open_level(saved, session, activity.level, PURPOSE_LEVEL, error);
    case ACTIVITY_TUTORIAL:
        return open_level(saved, session, activity.level, PURPOSE_TUTORIAL, error);
    case ACTIVITY_DRILL:
        return open_level(saved, session, activity.level, PURPOSE_DRILL, error);
    case ACTIVITY_WEAKEST_DRILL:
        return open_weakest_drill(saved, session, error);
    case ACTIVITY_PUZZLE:
        return puzzles_open_next(saved, session, activity.seeded, error);
    case ACTIVITY_DAILY_PUZZLE:
        return puzzles_open_daily(saved, session, activity.day, error);
    case ACTIVITY_RUN:
        return puzzles_open_run(saved, session, activity.seeded, error);
    case ACTIVITY_DAILY_RUN:
        return puzzles_open_daily_run(saved, activity.day, error);
    case ACTIVITY_CONTINUE:
        return open_unfinished(saved, session->damage, error);
    }
    return false;
}
