/* Growth of heap arrays. */
#pragma once

#include <stddef.h>

/* Returns `items` with room for `needed` of `size` bytes each, doubling `capacity` as it must.
 * Returns NULL when memory runs out; `items` is then unchanged and still the caller's. */
void *array_grow(void *items, int *capacity, int needed, size_t size);

/* Tells the system that a large block will be filled from its start, which on Linux makes that
 * several times faster. Returns `items`, which may be NULL. */
void *array_expect_filling(void *items, size_t size);
