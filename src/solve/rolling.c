/* The table in one row of memory, filled from the bottom row up. Until it is overwritten, d[j]
 * holds D[i+1][j], and d[j-1] already holds D[i][j-1]. The old rows are gone, and the line of
 * moves with them. O(n^2) time, O(n) memory. */
#include <stdlib.h>

#include "solve/solution.h"

bool solve_rolling(Solution *solution) {
    const int64_t *p = solution->row->piles;
    const int n = solution->row->count;
    const Watch *watch = solution->watch;
    int64_t *d = calloc((size_t)n, sizeof *d);
    if (!d)
        return false;

    for (int i = n - 1; i >= 0; i--) {
        d[i] = p[i];
        WATCH(watch, .kind = SIGHT_CELL, .span = {i, i}, .value = d[i]);
        for (int j = i + 1; j < n; j++) {
            d[j] = max_i64(p[i] - d[j], p[j] - d[j - 1]);
            WATCH(watch, .kind = SIGHT_CELL, .span = {i, j}, .value = d[j]);
        }

        /* The cells filled grow as the square of the rows. */
        if (solution->percent)
            *solution->percent = (sig_atomic_t)(INT64_C(100) * (n - i) * (n - i) / n / n);
    }

    solution->margin = d[n - 1];
    free(d);
    return true;
}
