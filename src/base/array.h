/* Growth of heap arrays. */
#pragma once

#include <stddef.h>

/* Returns `items` with room for `needed` of `size` bytes each, doubling `capacity` as it must.
 * Returns NULL when memory runs out; `items` is then unchanged and still the caller's. */
void *array_grow(void *items, int *capacity, int needed, size_t size);

/* Says that this part of an array is about to be written. Linux then maps it in one go, which is
 * quicker than a fault for each page. Huge pages would be quicker still on real hardware, but are
 * several times slower in virtual machines that hand free memory back. */
void array_expect_writes(void *start, size_t size);
