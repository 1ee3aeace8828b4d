/* A row of piles, and a span: the part of a row that is still in play. */
#pragma once

#include "base/base.h"

#define PILE_LIMIT INT64_C(10000000000)
enum { ROW_LIMIT = 100000000 };

/* Most rows only point at piles that something else keeps. One that is said to be for row_free owns
 * them. All zeros is no row. */
typedef struct {
    const int64_t *piles;
    int count;
} Row;

/* The values are the letters with which moves are written, as in "LRRL". */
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

static inline bool span_is_within(Span part, Span whole) {
    return part.i >= whole.i && part.j <= whole.j;
}

static inline bool span_holds(Span span, int index) {
    return index >= span.i && index <= span.j;
}

/* What taking `end` leaves. */
static inline Span span_after(Span span, End end) {
    return end == END_LEFT ? (Span){span.i + 1, span.j} : (Span){span.i, span.j - 1};
}

/* The index of the pile at `end`. */
static inline int span_end(Span span, End end) {
    return end == END_LEFT ? span.i : span.j;
}

static inline End end_other(End end) {
    return end == END_LEFT ? END_RIGHT : END_LEFT;
}

static inline Span row_span(const Row *row) {
    return (Span){0, row->count - 1};
}

/* The size of the pile at `end` of `span`. */
static inline int64_t row_end(const Row *row, Span span, End end) {
    return row->piles[span_end(span, end)];
}

static inline Row row_part(const Row *row, Span span) {
    return (Row){row->piles + span.i, span_length(span)};
}

/* A copy, for row_free. */
Row row_copy(const Row *row);
void row_free(Row *row);

int64_t row_sum(const Row *row);

bool row_equal(const Row *row, const Row *other);

/* Largest first. */
void piles_sort(int64_t *piles, int count);

/* A hash of the piles, which is never 0. */
uint64_t row_hash(const Row *row);

/* "3 9 1 2", with the middle left out where it would pass `width` columns. */
Text row_text(const Row *row, Span span, int width);

/* Prints every pile, with no line end. */
void row_print(FILE *file, const Row *row, char separator);

/* The same with spaces between, as a string for the caller to free. */
char *row_to_string(const Row *row);

/* "1 pile", "4 piles". */
Text row_count_text(int count);
