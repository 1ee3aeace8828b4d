/* Deals or loads the game for each kind of activity. Which puzzle comes next is in puzzles.c. */
#include "session/activity.h"

#include "coach/levels.h"
#include "coach/stats.h"
#include "session/puzzles.h"

ActivityKind activity_for_play(const Settings *settings, const Row *row) {
    const Setup *setup = &settings->setup;
    const bool is_level = settings->game == 0 && !row && setup->rules == RULES_STANDARD &&
                          setup->opponent == STRATEGY_PERFECT && settings->seat == SEAT_BY_LEVEL &&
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

static Saved open_level(Session *session, Level level, Purpose purpose) {
    Game game = level_deal(game_level_setup(level, session_next_seed(session)), purpose);
    session->settings.setup.seed = game.seed + 1; /* unsuitable seeds were passed over */
    game.purpose = purpose;
    if (purpose != PURPOSE_LEVEL)
        game_mark_standing(&game, STANDING_PRACTICE);
    return (Saved){.record.game = game};
}

static Purpose purpose_on_entering(Level level) {
    const LevelProgress progress = level_progress_read();
    const bool is_known = progress.visited[level] || progress.stars[level] == STARS_PER_LEVEL;
    return is_known ? PURPOSE_LEVEL : PURPOSE_TUTORIAL;
}

static bool open_weakest_drill(Saved *saved, Session *session, Text *error) {
    Stats stats;
    const bool gathered = stats_gather(&stats, NULL, error);
    const Level level = level_of_skill(skills_weakest(stats.skills));
    stats_free(&stats);
    if (gathered)
        *saved = open_level(session, level, PURPOSE_DRILL);
    return gathered;
}

static bool open_unfinished(Saved *saved, Notice *notice, Text *error) {
    return archive_newest(false, saved, notice, error) || puzzles_resume_run(saved);
}

Saved activity_next_at_level(Session *session, const Game *game, Request request) {
    const Level level = game->deal.level;
    if (request == REQUEST_NEXT_LEVEL)
        return open_level(session, level + 1, purpose_on_entering(level + 1));
    if (request == REQUEST_TUTORIAL)
        return open_level(session, level, PURPOSE_TUTORIAL);
    return open_level(session, level,
                      game->purpose == PURPOSE_DRILL ? PURPOSE_DRILL : PURPOSE_LEVEL);
}

bool activity_can_continue(void) {
    Saved saved = {0};
    const bool found = open_unfinished(&saved, NULL, IGNORED);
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
    case ACTIVITY_DRILL:
        return open_weakest_drill(saved, session, error);
    case ACTIVITY_CONTINUE:
        return open_unfinished(saved, &session->notice, error) && saved_solve(saved, error);
    case ACTIVITY_LEVEL:
        *saved = open_level(session, activity.level, purpose_on_entering(activity.level));
        break;
    case ACTIVITY_TUTORIAL:
        *saved = open_level(session, activity.level, PURPOSE_TUTORIAL);
        break;
    case ACTIVITY_PUZZLE:
        *saved = puzzles_open_next(session, activity.seeded);
        break;
    case ACTIVITY_DAILY_PUZZLE:
        *saved = puzzles_open_daily(session, activity.day);
        break;
    case ACTIVITY_RUN:
        *saved = puzzles_open_run(session, activity.seeded);
        break;
    case ACTIVITY_DAILY_RUN:
        *saved = puzzles_open_daily_run(activity.day);
        break;
    }
    return true; /* levels and puzzles are dealt as the game sees fit, so they cannot be refused */
}
