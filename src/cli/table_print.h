/* Prints a table on standard output, for the `table` and `worksheet` commands. */
#pragma once

#include "cli/markup.h"
#include "solve/view.h"

/* What a cell means; and the base case, with the recurrence below it. */
const char *table_print_meaning(const Variant *variant, View view);
Text table_print_recurrence(const Variant *variant, View view);

/* A `blank` table has the piles and the headings, and cells to be filled in by hand. */
void table_print(const Table *table, View view, Format format, bool blank);
