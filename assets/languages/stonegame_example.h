/* For C and C++: the row that takes the place of a program's own example. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

enum { STONEGAME_ROOM = 50000 };

static long long stonegame_longs[STONEGAME_ROOM];
static int stonegame_ints[STONEGAME_ROOM];
static int stonegame_count;

/* It runs before any global of the program is given its value. */
__attribute__((constructor(101))) static void stonegame_load(void) {
    char *line = NULL;
    size_t size = 0;
    if (getline(&line, &size, stdin) < 0)
        abort();

    for (char *at = line; *at != '\n' && stonegame_count < STONEGAME_ROOM; stonegame_count++) {
        stonegame_longs[stonegame_count] = strtoll(at, &at, 10);
        stonegame_ints[stonegame_count] = (int)stonegame_longs[stonegame_count];
    }
    free(line);
}

/* The piles in the type that `row` points to. */
#define STONEGAME_PILES(row)                                                                       \
    (__typeof__(row))(sizeof *(row) == sizeof *stonegame_ints ? (void *)stonegame_ints             \
                                                              : (void *)stonegame_longs)
