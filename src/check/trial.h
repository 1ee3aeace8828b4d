/* Asking one solution about rows, and keeping the smallest on which it has failed. */
#pragma once

#include "check/subject.h"
#include "check/suspects.h"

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
