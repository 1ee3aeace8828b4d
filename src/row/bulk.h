/* The fast path: a long stretch of numbers with the same bytes between them. */
#pragma once

#include "row/input.h"

/* Called just after a number. Reads up to `room` more into `piles`, for as long as each is whole
 * and stands between two copies of the separator before that number, which has a line end if, and
 * only if, `in_column`. Returns how many it read, and leaves anything unusual to token_read. */
int bulk_read(Input *input, bool in_column, int64_t *piles, int room);
