#include "referee/path_games.h"

#include "coach/path_rows.h"
#include "coach/stats.h"

bool path_games_deal(Game *game, Visit *visit, Level step, PathRole role, Text *error) {
    if (!path_rows_deal(game, path_setup(step, visit_next_seed(visit)), role, error))
        return false;
    visit->settings.setup.seed = game->seed + 1;

    game->path = role;
    if (role != PATH_STEP)
        game_mark(game, STANDING_PRACTICE);
    return true;
}

bool path_games_enter(Game *game, Visit *visit, Level step, Text *error) {
    Progress progress;
    Text ignored; /* the first save says what is wrong with the folder */
    progress_read(&progress, LISTENER_DEAF, &ignored);

    const bool is_known = progress.visited[step] || progress.stars[step] == PATH_STARS;
    return path_games_deal(game, visit, step, is_known ? PATH_STEP : PATH_PRIMER, error);
}

bool path_games_drill(Game *game, Visit *visit, Text *error) {
    Stats stats;
    const bool gathered = stats_gather(&stats, LISTENER_DEAF, error);
    const Level step = path_rows_step(skills_weakest(&stats.skills));
    stats_free(&stats);
    return gathered && path_games_deal(game, visit, step, PATH_DRILL, error);
}
