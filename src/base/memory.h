/* Allocation that cannot fail. When memory runs out, these functions print a message and end the
 * program with exit code 1, so their callers need no failure path.
 *
 * Use them for everything small, and in commands that could not go on anyway. A game's table can
 * take 100 MB and a row 800 MB, and a game should not end because one of those does not fit: they
 * use malloc or array_try_grow, and report a failure with text_no_memory. */
#pragma once

#include "base/util.h"

#define NEVER_NULL __attribute__((returns_nonnull))

/* As their namesakes in libc. */
NEVER_NULL void *xcalloc(size_t count, size_t size);
NEVER_NULL char *xstrdup(const char *string);
NEVER_NULL char *xstrndup(const char *string, size_t size);

/* A string of any length, written as a file is. Closing returns it, for the caller to free. */
typedef struct {
    FILE *file;
    char *bytes;
    size_t size;
} StringStream;

NEVER_NULL FILE *string_open(StringStream *string);
NEVER_NULL char *string_close(StringStream *string);

/* Returns `items` with room for `needed` items of `size` bytes, doubling `capacity` as it must. */
NEVER_NULL void *array_grow(void *items, int *capacity, int needed, size_t size);

/* The same, but returns NULL when memory runs out. `items` is then unchanged. */
void *array_try_grow(void *items, int *capacity, int needed, size_t size);

/* Prints the message and exits, unless `has_enough`. For the result of a function that can fail,
 * where its input is known to be small or there is no way to go on. */
void need_memory(bool has_enough);

/* Sets what to do before the message is printed, such as restoring the terminal. */
void memory_set_cleanup(void (*cleanup)(void));
