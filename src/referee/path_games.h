/* Starting a game on the path. */
#pragma once

#include "referee/visit.h"

/* Each sets up a solved game, for game_free; false with the cause. */
bool path_games_deal(Game *game, Visit *visit, Level step, PathRole role, Text *error);

/* A row of the step or, the first time, its primer. */
bool path_games_enter(Game *game, Visit *visit, Level step, Text *error);

/* A row that starts by needing the weakest method, with the coach at hand. */
bool path_games_drill(Game *game, Visit *visit, Text *error);
