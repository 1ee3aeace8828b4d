/* Building and sharing tables.
 *
 * A table is one allocation: a reference count, the cells, and the prefix sums of the row. This
 * file allocates it, and the game's Variant fills the cells.
 *
 * A position's margin depends only on the piles that are left. So the table of a part of a row is
 * already inside that of the whole, and table_share only has to offset two pointers. */
#include "solve/table.h"

struct TableMemory {
    int references;
    int64_t numbers[]; /* the cells, then the sums */
};

static size_t count_cells(const Variant *variant, int piles) {
    if (variant_takes_ends(variant))
        return triangle_size(piles);
    return (size_t)variant_count_reaches(variant, piles + 1) * ((size_t)piles + 1);
}

bool table_init(Table *table, const Variant *variant, const Row *row, const Observer *observer) {
    const size_t cells = count_cells(variant, row->count);
    const size_t size = (cells + (size_t)row->count + 1) * sizeof(int64_t);
    *table = (Table){variant, *row, malloc(sizeof(TableMemory) + size), .side = row->count};
    if (!table->memory)
        return false;

    table->memory->references = 1;
    table->cells = table->memory->numbers;

    table->sums = table->cells + cells;
    table->sums[0] = 0;
    for (int k = 0; k < row->count; k++)
        table->sums[k + 1] = table->sums[k] + row->piles[k];

    table->observer = observer;
    variant->fill(table);
    table->observer = NULL;
    return true;
}

void table_free(Table *table) {
    if (table->memory && --table->memory->references == 0)
        free(table->memory);
    *table = (Table){0};
}

Table table_share(const Table *whole, const Row *row, int first) {
    Table part = *whole;
    part.memory->references++;
    part.row = *row;
    part.cells += first;
    part.sums += first;
    return part;
}

int64_t table_sum(const Table *table, Span span) {
    return span.j < span.i ? 0 : table->sums[span.j + 1] - table->sums[span.i];
}

int64_t table_total(const Table *table, Span span) {
    return (table_sum(table, span) + table_margin(table, span)) / 2;
}

State table_state(const Table *table, Span span, int reach) {
    return (State){table->variant, table->row, span, reach, table_sum(table, span)};
}

State table_start(const Table *table) {
    return table_state(table, row_span(&table->row), 1);
}

bool evaluate_has_choice(const Table *table, const State *state) {
    for (int k = 0; k < state_count_moves(state); k++)
        if (evaluate_loss(table, state, state_move(state, k)) > 0)
            return true;
    return false;
}
