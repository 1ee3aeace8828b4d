/* Programs with a hard-coded example. Code from an article often reads nothing, and instead solves
 * one row that is written into it. With each test row in the place of that one, the author's own
 * main sets up the tables and prints the answer. */
#pragma once

#include "check/source.h"

enum { LONGEST_FIXED_EXAMPLE = 16 };

bool example_exists(const Source *source);

/* The example's number of piles, if that number is also in a constant or a table's size, so that
 * the program can take no other. Otherwise 0. */
int example_fixed_count(const Source *source);

/* Makes the last example read its row from the input. Earlier examples run as before. */
void example_replace(Source *source, bool has_fixed_count);
