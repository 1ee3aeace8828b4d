/* The parity lesson's game: the first player keeps to one colour, and the learner replies. */
#pragma once

#include "learn/lesson.h"

/* Adds the first player's move to `step`: the end of the colour that holds more. */
void parity_game_force(Step *step);

/* Plays the learner's `end` and the answer on a copy of an `plays_parity_game` step, and says how
 * it went. After the last pile it starts again. */
void parity_game_try(Step *step, End end);

/* The marks of the first player's colour, and of the other. */
const char *parity_game_colour(const Row *row, bool first_players);
