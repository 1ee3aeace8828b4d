/* Bottom-up, by length of interval: each diagonal is made from the one before it.
 * O(n^2) time and memory. */
#include "solve/table.h"

#include <stdlib.h>

#include "base/array.h"
#include "solve/solution.h"

struct TableMemory {
    int holders;
    int64_t numbers[]; /* the cells, then the sums */
};

SPECIALISED void fill(const Table *table, const Watch *watch) {
    const int64_t *p = table->row.piles;
    const int n = table->row.count;
    int64_t *diagonal = table->cells;
    for (int i = 0; i < n; i++) {
        diagonal[i] = p[i];
        WATCH(watch, .kind = SIGHT_CELL, .span = {i, i}, .value = p[i]);
    }

    for (int length = 2; length <= n; length++) {
        const int64_t *shorter = diagonal;
        diagonal += n - length + 2;
        for (int i = 0, j = length - 1; j < n; i++, j++) {
            const int64_t left = p[i] - shorter[i + 1]; /* D[i+1][j] */
            const int64_t right = p[j] - shorter[i];    /* D[i][j-1] */
            diagonal[i] = max_i64(left, right);
            WATCH(watch, .kind = SIGHT_CELL, .span = {i, j}, .value = diagonal[i]);
        }
    }
}

bool table_init(Table *table, const Row *row, const Watch *watch) {
    const size_t cells = triangle_size(row->count);
    const size_t size = (cells + (size_t)row->count + 1) * sizeof(int64_t);
    *table = (Table){.row = *row, .memory = malloc(sizeof(TableMemory) + size), .side = row->count};
    if (!table->memory)
        return false;

    table->memory->holders = 1;
    table->cells = table->memory->numbers;
    array_expect_writes(table->cells, size);

    table->sums = table->cells + cells;
    table->sums[0] = 0;
    for (int k = 0; k < row->count; k++)
        table->sums[k + 1] = table->sums[k] + row->piles[k];

    if (watch)
        fill(table, watch);
    else
        fill(table, NULL);
    return true;
}

void table_free(Table *table) {
    if (table->memory && --table->memory->holders == 0)
        free(table->memory);
    *table = (Table){0};
}

Table table_share(const Table *whole, const Row *row, int first) {
    whole->memory->holders++;
    return (Table){*row, whole->memory, whole->side, whole->cells + first, whole->sums + first};
}

int64_t table_sum(const Table *table, Span span) {
    return span.j < span.i ? 0 : table->sums[span.j + 1] - table->sums[span.i];
}

int64_t table_total(const Table *table, Span span) {
    return (table_sum(table, span) + table_margin(table, span)) / 2;
}

static End best_end(const void *table, Span span) {
    return table_best(table, span);
}

bool solve_table(Solution *solution) {
    Table table;
    if (!table_init(&table, solution->row, solution->watch))
        return false;
    solution->margin = table_margin(&table, row_span(solution->row));
    solution_trace(solution, best_end, &table);
    table_free(&table);
    return true;
}
