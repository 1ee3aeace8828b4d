/* What a student would write, to measure against. */
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "solve/table.h"

static int64_t p[TABLE_LIMIT];

static int read_piles(void) {
    int n = 0;
    long long pile = 0;
    while (n < TABLE_LIMIT && scanf("%lld", &pile) == 1) // NOLINT(cert-err34-c): scanf is the point
        p[n++] = pile;
    bench_require(n > 0, "no piles");
    return n;
}

int baseline_one_row(void) {
    static int64_t d[TABLE_LIMIT];
    const int n = read_piles();
    for (int i = n - 1; i >= 0; i--) {
        d[i] = p[i];
        for (int j = i + 1; j < n; j++)
            d[j] = max_i64(p[i] - d[j], p[j] - d[j - 1]);
    }
    printf("%lld\n", (long long)d[n - 1]);
    return 0;
}

/* Row by row from the bottom, which is the faster of the two textbook orders. */
static int64_t square_margin(int n) {
    static int64_t d[TABLE_LIMIT][TABLE_LIMIT];
    for (int i = n - 1; i >= 0; i--) {
        d[i][i] = p[i];
        for (int j = i + 1; j < n; j++)
            d[i][j] = max_i64(p[i] - d[i + 1][j], p[j] - d[i][j - 1]);
    }
    return d[0][n - 1];
}

static int64_t triangle_margin(int n) {
    Table table;
    bench_require(table_init(&table, &GAME_CLASSIC, &(Row){p, n}, NULL), "no memory");
    const int64_t margin = table_margin(&table, (Span){0, n - 1});
    table_free(&table);
    return margin;
}

int baseline_table(bool square) {
    const int n = read_piles();
    printf("%lld\n", (long long)(square ? square_margin(n) : triangle_margin(n)));
    return 0;
}

/* The mover's total by i and M, with the usual short cut for positive piles: take all if you can.
 */
int baseline_ii(void) {
    enum { MOST = 1000 };
    static int64_t d[MOST + 1][MOST + 1];
    const int n = min_int(read_piles(), MOST);
    int64_t rest = 0;
    for (int i = n - 1; i >= 0; i--) {
        rest += p[i];
        for (int m = 1; m <= n; m++) {
            int64_t least = i + 2 * m >= n ? 0 : INT64_MAX;
            for (int x = 1; x <= 2 * m && i + 2 * m < n; x++)
                least = min_i64(least, d[i + x][max_int(m, x)]);
            d[i][m] = rest - least;
        }
    }
    printf("%lld\n", (long long)(2 * d[0][1] - rest));
    return 0;
}

int baseline_vii(void) {
    static int64_t d[TABLE_LIMIT][TABLE_LIMIT];
    static int64_t s[TABLE_LIMIT + 1];
    const int n = read_piles();
    for (int k = 0; k < n; k++)
        s[k + 1] = s[k] + p[k];
    for (int i = n - 1; i >= 0; i--)
        for (int j = i + 1; j < n; j++)
            d[i][j] = max_i64(s[j + 1] - s[i + 1] - d[i + 1][j], s[j] - s[i] - d[i][j - 1]);
    printf("%lld\n", (long long)d[0][n - 1]);
    return 0;
}
