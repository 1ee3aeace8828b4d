/* Marks an answer to a step's question. */
#pragma once

#include "learn/lesson.h"

/* A question about sources stays open until all are picked. */
typedef enum { MARK_OPEN, MARK_RIGHT, MARK_WRONG } Mark;

/* Unless it stays open, `verdict` becomes a tick, or a cross and what went wrong. */
Mark marking_mark(Step *step, Response response, Note *verdict);

/* How many sources are still to be picked. */
int marking_sources_left(const Step *step);
