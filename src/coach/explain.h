/* The arithmetic of one cell. */
#pragma once

#include "coach/notes.h"
#include "solve/view.h"

/* "left" or "right", in the user's language. */
const char *explain_end(End end);

/* What a cell means: its interval and its value. */
Text explain_meaning(const Table *table, View view, Span span);

/* Adds a line of arithmetic for each end, marking the best; none for a single pile. */
void explain_cell(const Table *table, View view, Span span, Notes *notes);
