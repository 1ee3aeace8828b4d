/* T. Idziaszek's fusion principle. Where a pile b is at least as large as its neighbours a and c,
 * whoever takes one neighbour loses b and gets the other: the three act as one block worth
 * a - b + c. With every such peak fused, the blocks fall and then rise, and on a valley the
 * larger end is always best. O(n) time and memory. */
#include <stdlib.h>
#include <string.h>

#include "solve/solution.h"

/* Fuses the row into `worth`, and returns the count of blocks. `piles_in` may be NULL. */
SPECIALISED int fuse(Row row, int64_t *worth, int *piles_in, const Watch *watch) {
    int top = -1;
    for (int k = 0; k < row.count; k++) {
        int64_t c = row.piles[k];
        int size = 1;
        WATCH(watch, .kind = SIGHT_PUSH, .span = {k, k}, .value = c);

        for (; top >= 1 && worth[top] >= max_i64(worth[top - 1], c); top -= 2) {
            c = worth[top - 1] - worth[top] + c;
            size += piles_in ? piles_in[top - 1] + piles_in[top] : 0;
            WATCH(watch, .kind = SIGHT_FUSE, .span = {k - size + 1, k}, .value = c);
        }

        worth[++top] = c;
        if (piles_in)
            piles_in[top] = size;
    }
    return top + 1;
}

/* A block has an odd count of piles, so taking all of them passes the turn as one pile would. */
static void take_greedily(Solution *solution, const int64_t *worth, const int *piles_in,
                          int blocks) {
    char *move = solution->moves;
    int64_t lead = 0;
    int64_t sign = 1; /* the first player's turn */

    for (Span left = {0, blocks - 1}; span_length(left) > 0;) {
        const End end = worth[left.i] >= worth[left.j] ? END_LEFT : END_RIGHT;
        const int block = span_end(left, end);
        lead += sign * worth[block];
        sign = -sign;

        if (move && piles_in) {
            memset(move, (int)end, (size_t)piles_in[block]);
            move += piles_in[block];
        }
        WATCH(solution->watch, .kind = SIGHT_TAKE, .span = left, .value = lead, .end = end);
        left = span_after(left, end);
    }

    if (move)
        move[-1] = END_LEFT; /* the last pile counts as left */
    solution->margin = lead;
}

bool solve_linear(Solution *solution) {
    const size_t n = (size_t)solution->row->count;

    /* The stack never reaches past the pile being read, so it can grow over the row itself. */
    int64_t *own_stack = solution->scratch ? NULL : calloc(n, sizeof *own_stack);
    int64_t *worth = solution->scratch ? solution->scratch : own_stack;
    int *piles_in = solution->moves ? calloc(n, sizeof *piles_in) : NULL;

    const bool ready = worth && (piles_in || !solution->moves);
    if (ready) {
        /* The second call is compiled with no bookkeeping in its loop. */
        const int blocks = piles_in || solution->watch
                               ? fuse(*solution->row, worth, piles_in, solution->watch)
                               : fuse(*solution->row, worth, NULL, NULL);
        take_greedily(solution, worth, piles_in, blocks);
    }

    free(own_stack);
    free(piles_in);
    return ready;
}
