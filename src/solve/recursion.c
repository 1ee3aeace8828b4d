/* The recurrence, called as it stands: 2^n - 1 calls, O(n) memory.
 * Whatever lead the other player gains on the rest counts against the mover, hence the minus. */
#include "solve/solution.h"

static int64_t margin(const int64_t *p, int i, int j, const Watch *watch) {
    WATCH(watch, .kind = SIGHT_CALL, .span = {i, j});

    int64_t best = p[i];
    if (i < j) {
        const int64_t left = p[i] - margin(p, i + 1, j, watch);
        const int64_t right = p[j] - margin(p, i, j - 1, watch);
        best = max_i64(left, right);
    }

    WATCH(watch, .kind = SIGHT_CELL, .span = {i, j}, .value = best);
    return best;
}

/* Nothing was kept, so each move has to be worked out again. */
static End best_end(const void *piles, Span span) {
    const int64_t *p = piles;
    const int64_t left = p[span.i] - margin(p, span.i + 1, span.j, NULL);
    const int64_t right = p[span.j] - margin(p, span.i, span.j - 1, NULL);
    return left >= right ? END_LEFT : END_RIGHT;
}

bool solve_recursion(Solution *solution) {
    const Row *row = solution->row;
    solution->margin = margin(row->piles, 0, row->count - 1, solution->watch);
    solution_trace(solution, best_end, row->piles);
    return true;
}
