/* Says what went wrong in an answer, by finding the slip that would produce it. */
#pragma once

#include "base/text.h"
#include "solve/view.h"

/* Each returns a sentence about the cell `span` in `view`, or empty text for a right answer. */

/* Which end is best? On a tie, both are. */
Text diagnose_end(const Table *table, View view, Span span, End answer);

/* Which cell does it read? Any one of them is right. */
Text diagnose_source(View view, Span span, Span answer);

/* What is its value? For a pair, that is the first number. */
Text diagnose_value(const Table *table, View view, Span span, int64_t answer);
