/* Finds out from three tiny rows how a solution takes its input, and what its output means. */
#pragma once

#include "check/subject.h"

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
