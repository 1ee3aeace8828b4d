/* Marks the answer to a step's question, and says what went wrong in a wrong one. */
#pragma once

#include "learn/lesson.h"

/* A question about sources stays open until all of them have been picked. */
typedef enum { MARK_OPEN, MARK_RIGHT, MARK_WRONG } Mark;

/* Unless the question stays open, `verdict` becomes a tick, or a cross and what went wrong. A
 * source that is found is recorded in `step`. */
Mark marking_mark(Step *step, Response response, Note *verdict);
