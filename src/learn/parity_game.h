/* The parity lesson's game: the first player keeps to one colour, and the learner replies. */
#pragma once

#include "learn/lesson.h"

/* Adds the first player's move to `step`: the end of the colour that holds more. */
void escape_force(Step *step);

/* Plays the learner's `end` and the answer on a copy of an `escapes` step, and says how it went.
 * After the last pile it starts again. */
void escape_try(Step *step, End end);

/* The marks of the first player's colour, and of the other. */
const char *escape_colour(const Row *row, bool first_players);
