/* The recurrence with a memo: each interval is worked out once. O(n^2) time and memory. */
#include <stdlib.h>

#include "solve/solution.h"
#include "solve/table.h"

/* 0 is a real margin, so "unknown" has to be a value that no margin can reach. */
#define UNKNOWN INT64_MIN

/* The `n` piles, and a triangle of margins that start as UNKNOWN. */
typedef struct {
    const int64_t *p;
    int n;
    int64_t *cells;
    const Watch *watch;
} Memo;

static int64_t *cell(const Memo *memo, int i, int j) {
    return &memo->cells[triangle_index(memo->n, (Span){i, j})];
}

static int64_t margin(const Memo *memo, int i, int j) {
    int64_t *best = cell(memo, i, j);
    if (*best != UNKNOWN) {
        WATCH(memo->watch, .kind = SIGHT_REUSE, .span = {i, j}, .value = *best);
        return *best;
    }

    WATCH(memo->watch, .kind = SIGHT_CALL, .span = {i, j});
    if (i == j) {
        *best = memo->p[i];
    } else {
        const int64_t left = memo->p[i] - margin(memo, i + 1, j);
        const int64_t right = memo->p[j] - margin(memo, i, j - 1);
        *best = max_i64(left, right);
    }

    WATCH(memo->watch, .kind = SIGHT_CELL, .span = {i, j}, .value = *best);
    return *best;
}

static End best_end(const void *context, Span span) {
    const Memo *memo = context;
    const int64_t left = memo->p[span.i] - *cell(memo, span.i + 1, span.j);
    return left == *cell(memo, span.i, span.j) ? END_LEFT : END_RIGHT;
}

bool solve_memo(Solution *solution) {
    const int n = solution->row->count;
    const Memo memo = {solution->row->piles, n, calloc(triangle_size(n), sizeof(int64_t)),
                       solution->watch};
    if (!memo.cells)
        return false;

    for (size_t k = 0; k < triangle_size(n); k++)
        memo.cells[k] = UNKNOWN;

    solution->margin = margin(&memo, 0, n - 1);
    solution_trace(solution, best_end, &memo);

    free(memo.cells);
    return true;
}
