/* Stone Game VII: remove an end, and score the sum of what is left. The states are the classic
 * game's intervals, and prefix sums give each score at once. O(n^2) time and memory. */
#include "solve/table.h"

static int64_t points(int64_t taken, int64_t left) {
    (void)taken;
    return left;
}

static void fill(const Table *table) {
    const int64_t *s = table->sums;
    const int n = table->row.count;
    int64_t *diagonal = table->cells;
    for (int i = 0; i < n; i++)
        diagonal[i] = 0;

    for (int length = 2; length <= n; length++) {
        const int64_t *shorter = diagonal;
        diagonal += n - length + 2;
        for (int i = 0, j = length - 1; j < n; i++, j++) {
            const int64_t left = s[j + 1] - s[i + 1] - shorter[i + 1]; /* D[i+1][j] */
            const int64_t right = s[j] - s[i] - shorter[i];            /* D[i][j-1] */
            diagonal[i] = max_i64(left, right);
        }
    }
}

const Variant GAME_VII = {
    .title = N_("Stone Game VII"),
    .short_name = "VII",
    .rules = N_("Take turns to remove a pile from either end, and score the sum of what is left. "
                "The larger score wins."),
    .meaning = N_("D[i][j] is the lead of whoever moves next, when piles i to j are left."),
    .base_case = "D[i][i] = 0",
    .formula = "D[i][j] = max(p[i+1] + ... + p[j] - D[i+1][j],\n"
               "              p[i] + ... + p[j-1] - D[i][j-1])",
    .limit = TABLE_LIMIT,
    .lowest = 1,
    .points = points,
    .fill = fill,
};
