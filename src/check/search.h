/* Searches for the smallest row on which a solution fails. */
#pragma once

#include "check/diagnose.h"
#include "check/runner.h"
#include "check/test_rows.h"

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
