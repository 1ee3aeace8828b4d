/* Stone Game II: take x piles from the front, 1 <= x <= 2M, and M becomes max(M, x). The future
 * depends on M, so it is a part of the state. O(n^3) time and O(n^2) memory. */
#include "solve/table.h"

static int most(int m) {
    return 2 * m;
}

static int next_reach(int m, int x) {
    return max_int(m, x);
}

/* The fewest piles that can be gone when M is m: raise M to half of m, and then take m piles. */
static int first_pile(int m) {
    return m == 1 ? 0 : first_pile((m + 1) / 2) + m;
}

static int64_t best_of(const Table *table, int i, int m) {
    const int last = min_int(2 * m, table->row.count - i);
    int64_t best = INT64_MIN;
    for (int x = 1; x <= last; x++) {
        const int64_t points = table->sums[i + x] - table->sums[i];
        best = max_i64(best, points - *table_front_cell(table, i + x, max_int(m, x)));
    }
    return best;
}

static void fill(const Table *table) {
    const int n = table->row.count;
    for (int m = 1; first_pile(m) <= n; m++)
        *table_front_cell(table, n, m) = 0;

    for (int i = n - 1; i >= 0; i--) {
        for (int m = 1; first_pile(m) <= i; m++) {
            /* Once all that is left can be taken, a larger M changes nothing. */
            const bool is_settled = 2 * (m - 1) >= n - i;
            *table_front_cell(table, i, m) =
                is_settled ? *table_front_cell(table, i, m - 1) : best_of(table, i, m);
        }
    }
}

const Variant GAME_II = {
    .title = N_("Stone Game II"),
    .short_name = "II",
    .rules = N_("Take turns to take piles from the left: at first up to 2, and then up to twice "
                "the longest take so far. The larger total wins."),
    .meaning = N_("D[i][M] is the lead of whoever moves next, when the piles from i on are left "
                  "and up to 2M may be taken."),
    .base_case = "D[n][M] = 0",
    .formula = "D[i][M] = max(p[i] + ... + p[i+x-1] - D[i+x][max(M, x)]),  x = 1..2M",
    .limit = 1000,
    .counts = {8, 12, 16},
    .lowest = 1,
    .most = most,
    .next_reach = next_reach,
    .first_pile = first_pile,
    .fill = fill,
};
