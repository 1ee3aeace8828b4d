/* The rows on which a solution is tested, from the smallest up. They are the same on every run. */
#pragma once

#include "check/judge.h"

/* The short rows come in stages. A stage's number is also the seed of its rows. */
typedef enum {
    STAGE_SMALL = 0, /* every row of up to SMALL_PILES piles of 1..4 */
    STAGE_EDGES = 1, /* zeros, ties, negative piles and extremes */
    STAGE_RANDOM = 2,
    STAGE_COUNT
} Stage;

enum {
    SMALL_PILES = 5,
    SHARP_ROWS = 5, /* STAGE_EDGES starts with rows on which greedy play picks the wrong winner */
    ROWS_PER_LENGTH = 4 /* of the long rows */
};

int trials_count(Stage stage);

/* A stage's `index`-th row, which the limits may still refuse. `piles` is room for the longest row
 * that they allow, and for at least SMALL_PILES. */
Row trials_row(Stage stage, int index, const RowLimits *limits, int64_t *piles);

/* The length of long row to try after `count`. Start with 0. Returns 0 after the longest. */
int trials_next_length(int count, const RowLimits *limits);

/* The `index`-th row of a length. The first is random, and the others are extremes. */
Row trials_long_row(int count, int index, const RowLimits *limits, int64_t *piles);
