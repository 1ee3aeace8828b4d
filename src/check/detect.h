/* Finds how a solution is best run: by a function, as a program, or in place of its example. */
#pragma once

#include "check/runner.h"

/* Finds out from three tiny rows how a solution takes its input, and what its output means. */

/* How well the answers in one layout fit one meaning, from worst to best. A yes or a no is right
 * by chance more easily than a number. */
typedef enum { FIT_NONE, FIT_TWO_WORDS, FIT_TWO_NUMBERS, FIT_KNOWN_SLIP, FIT_ALL } Fit;

/* What is open, and what was found. */
typedef struct {
    bool knows_layout, knows_meaning;
    Demand demand;
    int fixed_count; /* of every row, or 0 */

    Fit fit;
    Reply first; /* to the first row, in the manner that fits, or else the first that gets an answer
                  */
} Probe;

/* The `index`-th of the three. */
Row probe_row(const Probe *probe, int index);

/* Sets the subject's manner and `probe->demand`, as far as they are not known. */
void probe_run(Probe *probe, Subject *subject);

/* Finds how a solution is best run: by a function, as a program, or in place of its example. */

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
