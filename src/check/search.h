/* The search for the smallest row on which a solution fails. */
#pragma once

#include "check/diagnose.h"
#include "check/judge.h"
#include "check/runner.h"

/* Asking one solution about rows, and keeping the smallest on which it has failed. */

/* `verdict` is VERDICT_RIGHT while there is none. For trouble, `got` says what happened. */
typedef struct {
    Verdict verdict;
    OwnedRow row;
    Text expected, got;
} Failure;

enum { REMEMBERED_ROWS = 4096 };

/* The caller sets the first group, and frees `failure.row`. */
typedef struct {
    Subject *subject;
    Demand demand;
    Limits limits;
    double deadline;

    uint64_t passed[REMEMBERED_ROWS]; /* hashes, so that shrinking need not ask twice */
    Suspects suspects;
    int tried, longest; /* the rows asked about, and the longest that was right */
    Failure failure;
    Text expected, got; /* for the last row */
} Trial;

/* Asks about a row. One that the limits refuse counts as right. */
Verdict trial_ask(Trial *trial, const Row *row);

/* Takes the row that was just asked about as the failure. */
void trial_keep(Trial *trial, const Row *row, Verdict verdict);

bool trial_has_time(const Trial *trial);

/* The rows that a solution is tried on, from the smallest up. They are the same every time. */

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

/* The search for the smallest row on which a solution fails. */

/* What is known of the trial's failure, besides the row. */
typedef struct {
    bool is_unsteady;      /* it did not happen again when the row was run alone */
    bool pieces_are_right; /* every shorter piece of the row that the limits allow */
    bool first_failed;     /* the row that was to be tried first */
    bool ran_out_of_time;  /* before the longest rows */
} Hunt;

/* `first`, if not NULL, is tried before all others. */
Hunt hunt_run(Trial *trial, const Row *first);
