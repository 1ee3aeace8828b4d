/* Wrappers around libc's allocators that end the program when memory runs out. */
#include "base/memory.h"

#include "base/text.h"

enum { SMALLEST_CAPACITY = 16 };

static void (*cleanup_before_exit)(void);

void memory_set_cleanup(void (*cleanup)(void)) {
    cleanup_before_exit = cleanup;
}

void need_memory(bool has_enough) {
    if (has_enough)
        return;

    if (cleanup_before_exit)
        cleanup_before_exit();
    fprintf(stderr, "stonegame: %s\n", text_no_memory().s);
    exit(EXIT_FAILURE);
}

static void *checked(void *memory) {
    need_memory(memory != NULL);
    return memory;
}

void *xcalloc(size_t count, size_t size) {
    /* calloc may return NULL for no items. */
    return checked(calloc(count ? count : 1, size));
}

char *xstrdup(const char *string) {
    return checked(strdup(string));
}

char *xstrndup(const char *string, size_t size) {
    return checked(strndup(string, size));
}

FILE *string_open(StringStream *string) {
    return string->file = checked(open_memstream(&string->bytes, &string->size));
}

char *string_close(StringStream *string) {
    const bool has_failed = ferror(string->file);
    need_memory(fclose(string->file) == 0 && !has_failed);
    return string->bytes;
}

void *array_try_grow(void *items, int *capacity, int needed, size_t size) {
    if (needed <= *capacity)
        return items;

    const int wanted = max_int(max_int(needed, SMALLEST_CAPACITY), *capacity * 2);
    void *grown = realloc(items, (size_t)wanted * size);
    if (grown)
        *capacity = wanted;
    return grown;
}

void *array_grow(void *items, int *capacity, int needed, size_t size) {
    return checked(array_try_grow(items, capacity, max_int(needed, 1), size));
}
