/* Says what went wrong in an answer, by finding the slip that would produce it. */
#pragma once

#include "base/text.h"
#include "solve/view.h"

/* Each returns empty text for a right answer. */
Text diagnose_end(const Table *table, View view, Span span, End answer);
Text diagnose_source(View view, Span span, Span answer);
Text diagnose_value(const Table *table, View view, Span span, int64_t answer);
