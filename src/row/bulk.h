/* The fast path: a long stretch of plain numbers with one separator between them. */
#pragma once

#include "row/token.h"

/* Called just after a number. Reads up to `room` more into `piles`, for as long as each is plain
 * and stands between two gaps like `gap` (GAP_NONE: line ends). Returns how many it read, and
 * leaves anything unusual to token_read. */
int bulk_read(Input *input, Gap gap, int64_t *piles, int room);
