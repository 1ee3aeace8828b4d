#include "check/impostor.h"

#include <stdlib.h>
#include <string.h>

#include "game/strategy.h"

static Totals with_first(const Row *row, int64_t first) {
    return (Totals){first, row_sum(row) - first};
}

/* Programs get the total from a margin by halving, whatever is left over. */
static Totals with_margin(const Row *row, int64_t margin) {
    return totals_of_margin(row_sum(row), margin);
}

/* In its other forms it takes the right end on a tie. */
Totals impostor_greedy(const Row *row, Form form) {
    int64_t first = 0;
    for (Span span = row_span(row); span_length(span) > 0;) {
        const int64_t lead = row->piles[span.i] - row->piles[span.j];
        const End end = lead > 0 || (lead == 0 && form == FORM_MARGIN) ? END_LEFT : END_RIGHT;
        if ((row->count - span_length(span)) % 2 == 0)
            first += row_end(row, span, end);
        span = span_after(span, end);
    }
    return with_first(row, first);
}

static int largest_first(const void *a, const void *b) {
    return (*(const int64_t *)a < *(const int64_t *)b) -
           (*(const int64_t *)a > *(const int64_t *)b);
}

Totals impostor_sorting(const Row *row, Form form) {
    (void)form;
    int64_t piles[IMPOSTOR_PILES];
    memcpy(piles, row->piles, (size_t)row->count * sizeof *piles);
    qsort(piles, (size_t)row->count, sizeof *piles, largest_first);
    return with_first(row,
                      strategy_alternate_sum(&(Row){piles, row->count}, row_span(row), END_LEFT));
}

/* The richer colour; or in its last form, always that of the first pile. */
Totals impostor_colours(const Row *row, Form form) {
    const int64_t own = strategy_alternate_sum(row, row_span(row), END_LEFT);
    return with_first(row, form == FORM_TWO_PLY ? own : max_i64(own, row_sum(row) - own));
}

/* The ways in which a table goes wrong. */
typedef struct {
    bool from_top, no_base, same_pile, helpful;
} TableSlips;

/* As a program's table: all zeros until written, with a margin of zeros around it. */
typedef struct {
    int64_t cells[IMPOSTOR_PILES + 4][IMPOSTOR_PILES + 4];
} ZeroTable;

static int64_t *cell(ZeroTable *table, int i, int j) {
    return &table->cells[i + 2][j + 2];
}

static int64_t step(ZeroTable *table, const Row *row, Span span, Form form, TableSlips slips) {
    const int i = span.i;
    const int j = span.j;
    const int64_t left = row->piles[i];
    const int64_t right = row->piles[slips.same_pile ? i : j];
    if (form == FORM_MARGIN)
        return max_i64(left - *cell(table, i + 1, j), right - *cell(table, i, j - 1));
    if (form == FORM_TOTAL)
        return row_sum(&(Row){row->piles + i, span_length(span)}) -
               min_i64(*cell(table, i + 1, j), *cell(table, i, j - 1));

    int64_t (*reply)(int64_t, int64_t) = slips.helpful ? max_i64 : min_i64;
    const int64_t middle = *cell(table, i + 1, j - 1);
    return max_i64(left + reply(*cell(table, i + 2, j), middle),
                   right + reply(middle, *cell(table, i, j - 2)));
}

static Totals fill(const Row *row, Form form, TableSlips slips) {
    ZeroTable table;
    const int count = row->count;
    memset(table.cells, 0, (size_t)(count + 4) * sizeof table.cells[0]);
    for (int i = 0; i < count && !slips.no_base; i++)
        *cell(&table, i, i) = row->piles[i];

    for (int turn = 0; turn < count; turn++) {
        const int i = slips.from_top ? turn : count - 1 - turn;
        for (int j = i + 1; j < count; j++)
            *cell(&table, i, j) = step(&table, row, (Span){i, j}, form, slips);
    }

    const int64_t corner = *cell(&table, 0, count - 1);
    return form == FORM_MARGIN ? with_margin(row, corner) : with_first(row, corner);
}

Totals impostor_helpful(const Row *row, Form form) {
    (void)form;
    return fill(row, FORM_TWO_PLY, (TableSlips){.helpful = true});
}

Totals impostor_loop_order(const Row *row, Form form) {
    return fill(row, form, (TableSlips){.from_top = true});
}

Totals impostor_base_case(const Row *row, Form form) {
    return fill(row, form, (TableSlips){.no_base = true});
}

/* Of the shorter row's answer, the margin or the total is used with the whole row's sum; or with
 * its own, in the last form. */
Totals impostor_dropped_pile(const Row *row, Form form) {
    const Totals shorter = fill(&(Row){row->piles, row->count - 1}, FORM_MARGIN, (TableSlips){0});
    if (form == FORM_MARGIN)
        return with_margin(row, shorter.first - shorter.second);
    return form == FORM_TOTAL ? with_first(row, shorter.first) : shorter;
}

Totals impostor_same_pile(const Row *row, Form form) {
    return fill(row, form == FORM_TOTAL ? FORM_MARGIN : form, (TableSlips){.same_pile = true});
}

/* Adding the mover's half of what is left, or adding for subtracting, takes every pile. */
Totals impostor_wrong_half(const Row *row, Form form) {
    (void)form;
    return with_first(row, row_sum(row));
}
