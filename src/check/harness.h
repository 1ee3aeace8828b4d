/* Writes the files that are built and run: the solution, and the harness that calls it. */
#pragma once

#include "check/entry_point.h"
#include "check/process.h"
#include "check/source.h"

/* Programs with a hard-coded example. Code from an article often reads nothing, and instead solves
 * one row that is written into it. With each test row in the place of that one, the author's own
 * main sets up the tables and prints the answer. */

enum { LONGEST_FIXED_EXAMPLE = 16 };

bool example_exists(const Source *source);

/* The example's number of piles, if that number is also in a constant or a table's size, so that
 * the program can take no other. Otherwise 0. */
int example_fixed_count(const Source *source);

/* Edits a solution so that it builds and runs by itself, away from its author's project. */

/* Replaces the names of the author's input and output files with /dev/stdin and /dev/stdout. */
void repair_file_names(Source *source);

/* Repairs a copy of the source and writes it to the folder, along with the language's files. */
bool harness_write(const TempDir *tempdir, const Source *source, const EntryPoint *entry,
                   Text *error);
