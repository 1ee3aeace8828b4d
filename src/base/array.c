#include "base/array.h"

#include <stdlib.h>

#include "base/util.h"

void *array_grow(void *items, int *capacity, int needed, size_t size) {
    if (needed <= *capacity)
        return items;
    const int wanted = max_int(max_int(needed, 16), *capacity * 2);
    void *grown = realloc(items, (size_t)wanted * size);
    if (grown)
        *capacity = wanted;
    return grown;
}
