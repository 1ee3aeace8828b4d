/* A table, or a blank one, on standard output. */
#pragma once

#include "cli/markup.h"
#include "solve/view.h"

/* What a cell means; and the base case, with the recurrence below it. */
const char *table_print_meaning(const Variant *variant, View view);
Text table_print_recurrence(const Variant *variant, View view);

void table_print(const Table *table, View view, Format format, bool blank);
