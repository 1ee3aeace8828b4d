/* Searches for the smallest row on which a solution fails. */
#pragma once

#include "check/diagnose.h"
#include "check/judge.h"
#include "check/runner.h"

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
    double longest_seconds;       /* of processor time that the longest right row took */
    Diagnosis diagnosis;
} SearchResult;

/* Which rows are tried follows from the solution's answers, and never from the clock. `first`,
 * unless it is empty, is tried before all others. The caller frees `failure.row`. */
SearchResult search_run(Runner *runner, AnswerSpec spec, const RowLimits *limits, Row first);
