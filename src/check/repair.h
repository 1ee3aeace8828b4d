/* Edits a solution so that it builds and runs by itself, away from its author's project. */
#pragma once

#include "check/entry_point.h"

/* Replaces the names of the author's input and output files with /dev/stdin and /dev/stdout. */
void repair_file_names(Source *source);

/* Applies the language's repairs. For a function, it also removes the code that the function does
 * not need, and returns the statements from main that must still run before each call. */
Text repair_source(Source *source, const EntryPoint *entry);
