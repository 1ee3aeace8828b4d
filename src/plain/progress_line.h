/* A line on standard error, if that is a terminal, once a run has taken a second.
 * A timer signal writes it, so the work itself only has to store a number now and then. */
#pragma once

#include <signal.h>

#include "base/base.h"

/* How far the present stage is, in its unit; negative while that is unknown. */
extern volatile sig_atomic_t progress_amount;

/* Names the stage that begins. Both strings must last. */
void progress_stage(const char *label, const char *unit);

/* The same for writing results, which on a terminal show their own progress. */
void progress_writing(void);

/* Erases the line and keeps quiet until the next stage. */
void progress_hide(void);

/* Erases the line, and counts the second afresh at the next stage. */
void progress_end(void);
