/* Writes the files that are built and run: the solution, and the harness that calls it. */
#pragma once

#include "check/entry_point.h"
#include "check/process.h"

/* Programs with a hard-coded example. Code from an article often reads nothing, and instead solves
 * one row that is written into it. With each test row in the place of that one, the author's own
 * main sets up the tables and prints the answer. */

enum { LONGEST_FIXED_EXAMPLE = 16 };

/* Whether there is one. `fixed_count` is set to its number of piles if that number is also in a
 * constant or a table's size, so that the program can take no other, and otherwise to 0. */
bool example_find(const Source *source, int *fixed_count);

/* Repairs make a solution build and run by itself, away from its author's project. They are made
 * only if it does not run as it is. */

/* Replaces the names of the author's input and output files with /dev/stdin and /dev/stdout. */
void repair_file_names(Source *source);

/* The lines that repairs change in one form, as in "1, 7-9". They start from `stripped`. */
Text repair_changed_lines(const Source *original, const Source *stripped, EntryPoint entry);

/* Writes the source to the folder, along with the language's files. Even without repairs, the
 * example is replaced, and a function loses the main beside it. */
bool harness_write(const Path *tempdir, const Source *source, const EntryPoint *entry, Text *error);
