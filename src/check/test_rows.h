/* The rows on which a solution is tested, from the smallest up. They are the same on every run. */
#pragma once

#include "check/judge.h"

/* The short rows come in stages. A stage's number is also the seed of its rows. */
typedef enum {
    STAGE_SMALL = 0, /* rows of up to SMALL_PILES piles of 1..4 */
    STAGE_EDGES = 1, /* zeros, ties, negative piles and extremes */
    STAGE_RANDOM = 2,
    STAGE_COUNT
} RowStage;

/* STAGE_EDGES starts with GREEDY_TRAPS rows on which greedy play picks the wrong winner. */
enum { SMALL_PILES = 5, GREEDY_TRAPS = 5 };

int test_rows_count(RowStage stage);

/* A stage's `index`-th row, which the limits may still refuse. `piles` is room for the longest row
 * that they allow, and for at least SMALL_PILES. */
Row test_rows_get(RowStage stage, int index, const RowLimits *limits, int64_t *piles);

typedef enum { LONG_RANDOM, LONG_HIGHEST, LONG_PATTERN, LONG_ONES, LONG_SMALL, LONG_KINDS } LongRow;

/* The length of long row to try after `count`. Start with 0. Returns 0 after the longest. */
int test_rows_next_length(int count, const RowLimits *limits);

/* Whether a length has a row of that kind; and the row. */
bool test_rows_has_long(int count, LongRow kind, const RowLimits *limits);
Row test_rows_get_long(int count, LongRow kind, const RowLimits *limits, int64_t *piles);
