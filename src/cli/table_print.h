/* A table, or a blank one, on standard output. */
#pragma once

#include "cli/markup.h"
#include "solve/view.h"

/* What a cell means, its recurrence, and its base case. */
const char *table_print_meaning(View view);
const char *table_print_formula(View view);
const char *table_print_base_case(View view);

void table_print(const Table *table, View view, Format format, bool blank);
