/* Works out how a solution takes its input and what its answer means, by running it on three tiny
 * rows and comparing the replies with each possible reading. */
#pragma once

#include "check/runner.h"

/* How well the three replies fit one reading. This is a scale, and higher is better. A word such as
 * "true" is right by chance more easily than a number. */
typedef enum {
    FIT_NONE = 0,
    FIT_TWO_WORDS = 1,
    FIT_TWO_NUMBERS = 2,
    FIT_KNOWN_MISTAKE = 3, /* all three are what one of the wrong solvers gives */
    FIT_ALL = 4
} ProbeFit;

typedef struct {
    bool knows_layout, knows_meaning; /* they were given, and are not to be guessed */
    int fixed_count;                  /* the only number of piles that it can take, or 0 */
    AnswerSpec spec;

    ProbeFit fit;
    RunnerReply first; /* to the first row: in the best format, or else in any that got an answer */
} Probe;

/* The `index`-th of the three rows. */
Row probe_row(const Probe *probe, int index);

/* Sets `fit` and `first`, and the runner's format and `spec` as far as they were not given. */
void probe_run(Probe *probe, Runner *runner);
