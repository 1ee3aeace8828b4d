#include "base/array.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/util.h"

void *array_grow(void *items, int *capacity, int needed, size_t size) {
    if (needed <= *capacity)
        return items;
    const int wanted = max_int(max_int(needed, 16), *capacity * 2);
    void *grown = realloc(items, (size_t)wanted * size);
    if (grown)
        *capacity = wanted;
    return array_expect_filling(grown, (size_t)wanted * size);
}

void *array_expect_filling(void *items, size_t size) {
#ifdef MADV_HUGEPAGE
    enum { WORTH_IT = 4 << 20 };
    if (items && size >= WORTH_IT) {
        /* All of malloc's mapping, header too: a split one would make realloc copy it. */
        const size_t offset = (uintptr_t)items % (size_t)sysconf(_SC_PAGESIZE);
        madvise((char *)items - offset, offset + size + sizeof(size_t), MADV_HUGEPAGE);
    }
#else
    (void)size;
#endif
    return items;
}
