/* Each cell holds two totals: the mover's and the other player's. After a move the roles swap,
 * so a move scores its pile plus the OTHER's total of what is left. O(n^2) time and memory. */
#include <stdlib.h>

#include "solve/solution.h"
#include "solve/table.h"

/* What each player collects from an interval under best play. */
typedef struct {
    int64_t mover, other;
} Pair;

/* The `n` piles, and a triangle with a pair for each interval. */
typedef struct {
    const int64_t *p;
    int n;
    Pair *cells;
} Pairs;

static Pair *cell(const Pairs *pairs, Span span) {
    return &pairs->cells[triangle_index(pairs->n, span)];
}

static Pair after_taking(const Pairs *pairs, Span span, End end) {
    const Pair rest = span.i == span.j ? (Pair){0, 0} : *cell(pairs, span_after(span, end));
    return (Pair){.mover = pairs->p[span_end(span, end)] + rest.other, .other = rest.mover};
}

static End best_end(const void *pairs, Span span) {
    const Pair left = after_taking(pairs, span, END_LEFT);
    const Pair right = after_taking(pairs, span, END_RIGHT);
    return left.mover >= right.mover ? END_LEFT : END_RIGHT;
}

bool solve_pairs(Solution *solution) {
    const int n = solution->row->count;
    const Pairs pairs = {solution->row->piles, n, calloc(triangle_size(n), sizeof(Pair))};
    if (!pairs.cells)
        return false;

    for (int length = 1; length <= n; length++) {
        for (Span span = {0, length - 1}; span.j < n; span.i++, span.j++) {
            const Pair best = after_taking(&pairs, span, best_end(&pairs, span));
            *cell(&pairs, span) = best;
            WATCH(solution->watch, .kind = SIGHT_CELL, .span = span, .value = best.mover,
                  .other = best.other);
        }
    }

    const Pair whole = *cell(&pairs, row_span(solution->row));
    solution->margin = whole.mover - whole.other;
    solution_trace(solution, best_end, &pairs);

    free(pairs.cells);
    return true;
}
