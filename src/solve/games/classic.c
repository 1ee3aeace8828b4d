/* The classic game: take a pile from either end. ../methods.c explains the formula.
 *
 * The table is filled by length of interval. All the intervals of one length lie side by side in
 * memory (see ../table.h), and each is made from two of the previous length. O(n^2) time and
 * memory. */
#include "solve/table.h"

static void fill(const Table *table) {
    const Observer *observer = table->observer;
    const int64_t *p = table->row.piles;
    const int n = table->row.count;
    int64_t *diagonal = table->cells;
    for (int i = 0; i < n; i++) {
        diagonal[i] = p[i];
        NOTIFY(observer, .kind = SOLVER_CELL, .span = {i, i}, .value = p[i]);
    }

    for (int length = 2; length <= n; length++) {
        const int64_t *shorter = diagonal;
        diagonal += n - length + 2;
#pragma GCC unroll 4
        for (int i = 0, j = length - 1; j < n; i++, j++) {
            const int64_t left = p[i] - shorter[i + 1]; /* D[i+1][j] */
            const int64_t right = p[j] - shorter[i];    /* D[i][j-1] */
            diagonal[i] = max_i64(left, right);
            NOTIFY(observer, .kind = SOLVER_CELL, .span = {i, j}, .value = diagonal[i]);
        }
    }
}

const Variant GAME_CLASSIC = {
    .title = N_("The stone game"),
    .rules = N_("Take turns to take a pile from either end. The larger total wins."),
    .meaning = N_("D[i][j] is the lead of whoever moves next, when piles i to j are left."),
    .base_case = "D[i][i] = p[i]",
    .formula = "D[i][j] = max(p[i] - D[i+1][j], p[j] - D[i][j-1])",
    .limit = TABLE_LIMIT,
    .counts = {6, 10, 12},
    .lowest = 1,
    .fill = fill,
};
