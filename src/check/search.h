/* Searches for the smallest row on which a solution fails. */
#pragma once

#include "check/diagnose.h"

typedef struct {
    Verdict verdict; /* VERDICT_RIGHT if nothing has failed */
    Row row;         /* for row_free */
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
    double longest_seconds;       /* of processor time that the longest right row took */
    Diagnosis diagnosis;
} SearchResult;

/* Which rows are tried follows from the solution's answers, and never from the clock. `first`,
 * unless it is empty, is tried before all others. The caller frees `failure.row`. */
SearchResult search_run(Runner *runner, AnswerSpec spec, const RowLimits *limits, Row first);

/* The test rows, which are the same on every run. The short ones come in stages, and a stage's
 * number is also the seed of its rows. */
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
Row test_rows_get_long(int count, LongRow kind, const RowLimits *limits, int64_t *piles);
