/* A row of piles, and the part of it that is still in play. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

#define PILE_LIMIT INT64_C(10000000000)
enum { ROW_LIMIT = 100000000 };

typedef struct {
    int64_t *piles;
    int count;
} Row;

/* The values are the letters of a line of moves. */
typedef enum { END_LEFT = 'L', END_RIGHT = 'R' } End;

/* Piles i to j, both included; empty when j < i. */
typedef struct {
    int i, j;
} Span;

static inline int span_length(Span span) {
    return span.j - span.i + 1;
}

static inline bool span_equal(Span a, Span b) {
    return a.i == b.i && a.j == b.j;
}

static inline bool span_holds(Span span, int index) {
    return index >= span.i && index <= span.j;
}

/* What taking `end` leaves. */
static inline Span span_after(Span span, End end) {
    return end == END_LEFT ? (Span){span.i + 1, span.j} : (Span){span.i, span.j - 1};
}

static inline int span_end(Span span, End end) {
    return end == END_LEFT ? span.i : span.j;
}

static inline End end_other(End end) {
    return end == END_LEFT ? END_RIGHT : END_LEFT;
}

static inline Span row_span(const Row *row) {
    return (Span){0, row->count - 1};
}

static inline int64_t row_end(const Row *row, Span span, End end) {
    return row->piles[span_end(span, end)];
}

/* A view of part of a row; it owns nothing. */
static inline Row row_part(const Row *row, Span span) {
    return (Row){row->piles + span.i, span_length(span)};
}

/* Makes a row of zeros, or a copy, for row_free. False when memory runs out. */
bool row_init(Row *row, int count);
bool row_copy(Row *copy, const Row *row);
void row_free(Row *row);

int64_t row_sum(const Row *row);

/* "3 9 1 2", with the middle left out where it would pass `width` columns. */
Text row_text(const Row *row, Span span, int width);

/* Every pile, space separated, for the caller to free; NULL when memory runs out. */
char *row_spell(const Row *row);

/* "1 pile", "4 piles". */
Text row_count_text(int count);
