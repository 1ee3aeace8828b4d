/* Searches for the smallest row on which a solution fails. */
#pragma once

#include "check/diagnose.h"
#include "check/judge.h"
#include "check/runner.h"

/* The rows on which a solution is tested, from the smallest up. They are the same on every run. */

/* The short rows come in stages. A stage's number is also the seed of its rows. */
typedef enum {
    STAGE_SMALL = 0, /* every row of up to SMALL_PILES piles of 1..4 */
    STAGE_EDGES = 1, /* zeros, ties, negative piles and extremes */
    STAGE_RANDOM = 2,
    STAGE_COUNT
} RowStage;

enum {
    SMALL_PILES = 5,
    GREEDY_TRAPS = 5, /* STAGE_EDGES starts with rows on which greedy play picks the wrong winner */
    ROWS_PER_LENGTH = 4 /* of the long rows */
};

int test_rows_count(RowStage stage);

/* A stage's `index`-th row, which the limits may still refuse. `piles` is room for the longest row
 * that they allow, and for at least SMALL_PILES. */
Row test_rows_get(RowStage stage, int index, const RowLimits *limits, int64_t *piles);

/* The length of long row to try after `count`. Start with 0. Returns 0 after the longest. */
int test_rows_next_length(int count, const RowLimits *limits);

/* The `index`-th row of a length. The first is random, and the others are extremes. */
Row test_rows_get_long(int count, int index, const RowLimits *limits, int64_t *piles);

typedef struct {
    Verdict verdict; /* VERDICT_RIGHT if nothing has failed */
    OwnedRow row;
    Text expected;
    Text got; /* the wrong answer, or else a description of what happened */
} Failure;

typedef struct {
    Failure failure;
    const LikelyMistake *mistake; /* may be NULL */
    int tried;                    /* the number of rows */
    int longest;                  /* of those that were right */
    bool is_flaky;                /* the row did not fail again when it was run by itself */
    bool pieces_are_right;        /* so is every shorter interval of it that the limits allow */
    bool first_failed;            /* the row that was to be tried first */
    bool ran_out_of_time;         /* before the longest rows */
} SearchResult;

/* No row is started after `deadline`, a time of process_clock. `first`, unless it is NULL, is tried
 * before all others. The caller frees `failure.row`. */
SearchResult search_run(Runner *runner, AnswerSpec spec, const RowLimits *limits, double deadline,
                        const Row *first);
