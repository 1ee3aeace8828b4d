/* The path: the five graded levels in order, each from the seat where its method is needed. */
#pragma once

#include "game/game.h"

enum { PATH_STEPS = LEVEL_MASTER + 1, PATH_STARS = 3 };

/* The order for a row of a step, which is named by its level. */
Setup path_setup(Level step, uint64_t seed);

/* Whether a game is set as a step sets it, however it was started. */
bool path_is_step(const Game *game);
