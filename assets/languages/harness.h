/* For C and C++: what a judge includes, rows from descriptor 3, and answers to descriptor 4. */
#pragma once

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STONEGAME_LONGEST = 50000 };

static FILE *stonegame_rows, *stonegame_answers;
static long long stonegame_piles[STONEGAME_LONGEST];
static int stonegame_count;

static inline void stonegame_write_text(const char *text) {
    fprintf(stonegame_answers, "= %.200s\n", text ? text : "null");
    fflush(stonegame_answers);
}

static inline void stonegame_write_truth(bool truth) {
    stonegame_write_text(truth ? "true" : "false");
}

static inline void stonegame_write_number(long long number) {
    fprintf(stonegame_answers, "= %lld\n", number);
    fflush(stonegame_answers);
}

static inline bool stonegame_read(void) {
    static char *line;
    static size_t size;
    if (!stonegame_rows) {
        stonegame_rows = fdopen(3, "r");
        stonegame_answers = fdopen(4, "w");
        if (getenv("STONEGAME_PRINTS"))
            setvbuf(stdout, NULL, _IONBF, 0);
        stonegame_write_text("ready");
    }
    if (getline(&line, &size, stonegame_rows) < 0)
        return false;

    char *at = line;
    stonegame_count = (int)strtol(at, &at, 10);
    for (int k = 0; k < stonegame_count && k < STONEGAME_LONGEST; k++)
        stonegame_piles[k] = strtoll(at, &at, 10);
    return true;
}

#ifndef __cplusplus
// clang-format off
#define STONEGAME_WRITE(result)                                                                    \
    _Generic((result), _Bool: stonegame_write_truth, char *: stonegame_write_text,                 \
             const char *: stonegame_write_text, default: stonegame_write_number)(result)
// clang-format on
#endif
