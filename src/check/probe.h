/* Finds out from three tiny rows how a solution takes its input, and what its output means. */
#pragma once

#include "check/subject.h"

/* What is open, and what was found. */
typedef struct {
    bool knows_layout, knows_meaning;
    Demand demand;

    bool recognised;
    Reply first; /* to `3 10`, in the layout that is most usual, or was given */
} Probe;

/* Sets the subject's layout and `probe->demand`, unless they are known. */
void probe_run(Probe *probe, Subject *subject);
