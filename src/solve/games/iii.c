/* Stone Game III: take 1, 2 or 3 piles from the front. What is left is always a suffix, so one
 * number is the whole state. O(n) time and memory. */
#include "solve/table.h"

static int most(int reach) {
    (void)reach;
    return 3;
}

static void fill(const Table *table) {
    const int64_t *p = table->row.piles;
    const int n = table->row.count;
    int64_t *d = table_front_cell(table, 0, 1);

    d[n] = 0;
    for (int i = n - 1; i >= 0; i--) {
        int64_t best = p[i] - d[i + 1];
        if (i + 2 <= n)
            best = max_i64(best, p[i] + p[i + 1] - d[i + 2]);
        if (i + 3 <= n)
            best = max_i64(best, p[i] + p[i + 1] + p[i + 2] - d[i + 3]);
        d[i] = best;
    }
}

const Variant GAME_III = {
    .title = N_("Stone Game III"),
    .short_name = "III",
    .rules = N_("Take turns to take 1, 2 or 3 piles from the left. The larger total wins."),
    .meaning = N_("D[i] is the lead of whoever moves next, when the piles from i on are left."),
    .base_case = "D[n] = 0",
    .formula = "D[i] = max(p[i] + ... + p[i+x-1] - D[i+x]),  x = 1, 2, 3",
    .limit = ROW_LIMIT,
    .counts = {8, 12, 16},
    .lowest = -20,
    .most = most,
    .fill = fill,
};
