/* F[i][j] is the first player's total on piles i..j, at that player's turn. A step covers a move
 * and its reply, so only every other diagonal is filled. The reply is the opponent's choice, and
 * leaves the first player as little as it can: hence the min. O(n^2) time and memory. */
#include <stdlib.h>

#include "solve/solution.h"
#include "solve/table.h"

/* The `n` piles, and the triangle F. */
typedef struct {
    const int64_t *p;
    int n;
    int64_t *cells;
} TotalsTable;

static int64_t total(const TotalsTable *f, int i, int j) {
    return i > j ? 0 : f->cells[triangle_index(f->n, (Span){i, j})];
}

static int64_t after_left(const TotalsTable *f, int i, int j) {
    return f->p[i] + min_i64(total(f, i + 2, j), total(f, i + 1, j - 1));
}

static int64_t after_right(const TotalsTable *f, int i, int j) {
    return f->p[j] + min_i64(total(f, i + 1, j - 1), total(f, i, j - 2));
}

static End best_end(const void *context, Span span) {
    const TotalsTable *f = context;
    const bool first_moves = (f->n - span_length(span)) % 2 == 0;

    if (first_moves)
        return after_left(f, span.i, span.j) >= after_right(f, span.i, span.j) ? END_LEFT
                                                                               : END_RIGHT;
    return total(f, span.i + 1, span.j) <= total(f, span.i, span.j - 1) ? END_LEFT : END_RIGHT;
}

bool solve_two_ply(Solution *solution) {
    const int n = solution->row->count;
    const TotalsTable f = {solution->row->piles, n, calloc(triangle_size(n), sizeof(int64_t))};
    if (!f.cells)
        return false;

    for (int length = n % 2 ? 1 : 2; length <= n; length += 2) {
        for (int i = 0, j = length - 1; j < n; i++, j++) {
            const int64_t best = max_i64(after_left(&f, i, j), after_right(&f, i, j));
            f.cells[triangle_index(n, (Span){i, j})] = best;
            WATCH(solution->watch, .kind = SIGHT_CELL, .span = {i, j}, .value = best);
        }
    }

    const int64_t first = total(&f, 0, n - 1);
    solution->margin = first - (row_sum(solution->row) - first);
    solution_trace(solution, best_end, &f);

    free(f.cells);
    return true;
}
