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
    bench_require(table_init(&table, &(Row){p, n}, NULL), "no memory");
    const int64_t margin = table_margin(&table, (Span){0, n - 1});
    table_free(&table);
    return margin;
}

int baseline_table(bool square) {
    const int n = read_piles();
    printf("%lld\n", (long long)(square ? square_margin(n) : triangle_margin(n)));
    return 0;
}
