/* The row that an article's program has written into it. With the row of each trial in its place,
 * the author's own driver sets up the tables and globals, and prints the answer. */
#pragma once

#include "check/listing.h"

enum { LONGEST_FIXED = 16 };

bool example_exists(const Listing *listing);

/* The example's count, if it is also in a constant or a table's size, which cannot follow the
 * row; otherwise 0. */
int example_fixed_count(const Listing *listing);

/* Makes the last example read the trial's row; earlier ones run as they did. False when
 * memory runs out. */
bool example_replace(Listing *listing, bool is_fixed);
