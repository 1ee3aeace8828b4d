/* A game's table of margins: for each position, the lead that whoever moves next gains from there.
 * solve/outlook.h reads that of any game. */
#pragma once

#include <stddef.h>

#include "solve/variant.h"
#include "solve/watch.h"

enum { TABLE_LIMIT = 5000 };

/* The memory of a table, which lasts until the last of those that share it is freed. */
typedef struct TableMemory TableMemory;

/* Where ends are taken, it is a triangle of intervals. Otherwise it has a line for each reach, with
 * a cell for each first pile and one for the end. */
struct Table {
    const Variant *variant;
    Row row; /* its piles must outlive the table */
    TableMemory *memory;
    int side; /* the piles of the row in `memory`, of which this table may be a part */
    int64_t *cells;
    int64_t *sums;      /* sums[k] is the total of the first k piles */
    const Watch *watch; /* while it is being filled; may be NULL */
};

/* A triangle is stored a diagonal at a time, shortest intervals first. */
static inline size_t triangle_size(int count) {
    return (size_t)count * (size_t)(count + 1) / 2;
}

static inline size_t triangle_index(int count, Span span) {
    return triangle_size(count) - triangle_size(count - (span.j - span.i)) + (size_t)span.i;
}

static inline int64_t *table_front_cell(const Table *table, int pile, int reach) {
    return &table->cells[(size_t)(reach - 1) * ((size_t)table->side + 1) + (size_t)pile];
}

/* Fills a table, for table_free. False when memory runs out. The second is for the classic game,
 * and its `watch` may be NULL. */
bool table_init_for(Table *table, const Variant *variant, const Row *row);
bool table_init(Table *table, const Row *row, const Watch *watch);
void table_free(Table *table);

/* One with no cells and no sums. */
static inline Table table_unfilled(const Variant *variant, const Row *row) {
    return (Table){.variant = variant, .row = *row};
}

/* The table of `row`, whose piles are those of `whole` from `first` on, for table_free. It shares
 * the cells, which at 5,000 piles take 100 MB. */
Table table_share(const Table *whole, const Row *row, int first);

/* A triangle's margin; 0 for an empty span. The look-ups are inline, as the dealer makes many
 * thousands. */
static inline int64_t table_margin(const Table *table, Span span) {
    return span.j < span.i ? 0 : table->cells[triangle_index(table->side, span)];
}

int64_t table_sum(const Table *table, Span span);

/* The rest are for the classic game alone. */

/* The mover's total under best play. */
int64_t table_total(const Table *table, Span span);

/* The lead that taking `end` gains, and how far that falls short of the best. */
static inline int64_t table_value(const Table *table, Span span, End end) {
    return row_end(&table->row, span, end) - table_margin(table, span_after(span, end));
}

static inline int64_t table_loss(const Table *table, Span span, End end) {
    return table_margin(table, span) - table_value(table, span, end);
}

/* Left on a tie. */
static inline End table_best(const Table *table, Span span) {
    return table_loss(table, span, END_LEFT) == 0 ? END_LEFT : END_RIGHT;
}
