/* Marks an answer to a step's question. */
#pragma once

#include "base/text.h"
#include "learn/lesson.h"
#include "solve/view.h"

/* Says what went wrong in an answer, by finding the slip that would produce it. */

/* Each returns a sentence about the cell `span` in `view`, or empty text for a right answer. */

/* Which end is best? On a tie, both are. */
Text diagnose_end(const Table *table, View view, Span span, End answer);

/* Which cell does it read? Any one of them is right. */
Text diagnose_source(View view, Span span, Span answer);

/* What is its value? For a pair, that is the first number. */
Text diagnose_value(const Table *table, View view, Span span, int64_t answer);

/* Marks an answer to a step's question. */

/* A question about sources stays open until all are picked. */
typedef enum { MARK_OPEN, MARK_RIGHT, MARK_WRONG } Mark;

/* Unless it stays open, `verdict` becomes a tick, or a cross and what went wrong. */
Mark marking_mark(Step *step, Response response, Note *verdict);

/* How many sources are still to be picked. */
int marking_sources_left(const Step *step);
