/* Finds how a solution is best run: by a function, as a program, or in place of its example. */
#pragma once

#include "check/probe.h"

/* What the user has said. Zeros leave it to be worked out. */
typedef struct {
    const char *path;           /* or else */
    const char *const *command; /* NULL-ended */
    const char *function;
    const Judge *judge;
    Layout layout;
    bool has_meaning;
    Meaning meaning;
    double time_limit;
    const Row *first; /* a row to try before all others */
} Brief;

/* One way to run it, built and probed. Unless `is_ready`, `error` is the cause. */
typedef struct {
    bool is_ready, lacks_tool;
    Text error;
    Subject subject;
    const Judge *judge; /* that the user or the function names; may be NULL */
    Probe probe;
    double seconds; /* of running it, and the ways that were tried beside it */
} Approach;

/* For approach_free. The likeliest way is taken, unless another fits the probes better. */
void approach_find(Approach *approach, const Brief *brief);
void approach_free(Approach *approach);
