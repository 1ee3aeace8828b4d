#include "base/util.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SMALLEST_CAPACITY = 16 };

void *array_grow(void *items, int *capacity, int needed, size_t size) {
    if (needed <= *capacity)
        return items;

    const int wanted = max_int(max_int(needed, SMALLEST_CAPACITY), *capacity * 2);
    void *grown = realloc(items, (size_t)wanted * size);
    if (grown)
        *capacity = wanted;
    return grown;
}

void array_expect_writes(void *start, size_t size) {
#ifdef MADV_POPULATE_WRITE
    enum { WORTH_IT = 1 << 17 };
    if (size < WORTH_IT)
        return;

    /* madvise takes only whole pages. */
    const size_t offset = (uintptr_t)start % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)start - offset, offset + size, MADV_POPULATE_WRITE);
#else
    (void)start, (void)size;
#endif
}
