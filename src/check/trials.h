/* The rows that a solution is tried on, from the smallest up. They are the same every time. */
#pragma once

#include "check/judge.h"

/* Every row of up to 5 piles of 1..4; zeros, ties, negatives and extremes; then random rows. */
typedef enum { STAGE_SMALL, STAGE_EDGES, STAGE_RANDOM, STAGE_COUNT } Stage;

/* The edges begin with rows that tell much, for a solution that has time for only a few. */
enum { SMALL_PILES = 5, SHARP_ROWS = 5 };

int trials_count(Stage stage);

/* Writes a stage's row `index` to `piles`, which has room for the longest that is allowed, and
 * for SMALL_PILES. The limits may still refuse it. */
Row trials_row(Stage stage, int index, const Limits *limits, int64_t *piles);

/* The length to try after `count`, up to the longest that is allowed; 0 after that. Start with 0.
 */
int trials_next_length(int count, const Limits *limits);

/* The `round`-th row of a length: random, then ever more extreme. */
enum { ROUNDS_OF_A_LENGTH = 4 };
Row trials_long_row(int count, int round, const Limits *limits, int64_t *piles);
