#include "solve/view.h"

#include <stdio.h>

const char *const VIEW_NAMES[] = {"margin", "pairs", "two-ply", NULL};

Cell view_cell(const Table *table, View view, Span span) {
    const bool second_moves = (table->row.count - span_length(span)) % 2 != 0;
    if (span.j < span.i || (view == VIEW_TWO_PLY && second_moves))
        return (Cell){CELL_NONE, 0, 0};
    if (view == VIEW_MARGIN)
        return (Cell){CELL_NUMBER, table_margin(table, span), 0};

    const int64_t total = table_total(table, span);
    return (Cell){view == VIEW_PAIRS ? CELL_PAIR : CELL_NUMBER, total,
                  table_sum(table, span) - total};
}

CellText view_cell_text(Cell cell) {
    CellText text = {""};
    if (cell.kind == CELL_NUMBER)
        snprintf(text.s, sizeof text.s, "%s", NUM(cell.value));
    if (cell.kind == CELL_PAIR)
        snprintf(text.s, sizeof text.s, "%s,%s", NUM(cell.value), NUM(cell.other));
    return text;
}

static int digits_of(int64_t value) {
    int digits = value < 0 ? 2 : 1;
    for (value /= 10; value; value /= 10)
        digits++;
    return digits;
}

int view_cell_width(Cell cell) {
    return digits_of(cell.value) + (cell.kind == CELL_PAIR ? 1 + digits_of(cell.other) : 0);
}

CellText view_cell_name(View view, Span span) {
    CellText text;
    snprintf(text.s, sizeof text.s, "%c[%d][%d]", "DPF"[view], span.i, span.j);
    return text;
}

int view_sources(View view, Span span, Span sources[MOST_SOURCES]) {
    const int step = view == VIEW_TWO_PLY ? 2 : 1;
    if (span_length(span) <= step)
        return 0;

    for (int k = 0; k <= step; k++)
        sources[k] = (Span){span.i + step - k, span.j - k};
    return step + 1;
}
