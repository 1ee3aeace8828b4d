/* A table as it is shown.
 *
 * Only margins are stored. The other two views are derived from them cell by cell: the mover's
 * total on an interval is (its sum + its margin) / 2. */
#include "solve/view.h"

const char *const VIEW_NAMES[] = {
    [VIEW_MARGIN] = "margin", [VIEW_PAIRS] = "pairs", [VIEW_TWO_PLY] = "two-ply", NULL};

static bool is_triangle(const Table *table) {
    return variant_takes_ends(table->variant);
}

int view_count_lines(const Table *table) {
    const int piles = table->row.count;
    return is_triangle(table) ? piles : variant_count_reaches(table->variant, piles);
}

bool view_has_cell(const Table *table, Span cell) {
    if (cell.i < 0 || cell.j < 0 || cell.j >= table->row.count)
        return false;
    return is_triangle(table) ? cell.i <= cell.j
                              : variant_can_reach(table->variant, cell.j, cell.i + 1);
}

State view_state(const Table *table, Span cell) {
    if (is_triangle(table))
        return table_state(table, cell, 1);
    return table_state(table, (Span){cell.j, table->row.count - 1}, cell.i + 1);
}

Span view_cell_of(const State *state) {
    return variant_takes_ends(state->variant) ? state->span
                                              : (Span){state->reach - 1, state->span.i};
}

Span view_start(const Table *table) {
    const State start = table_start(table);
    return view_cell_of(&start);
}

Cell view_cell(const Table *table, View view, Span span) {
    const bool second_moves = (table->row.count - span_length(span)) % 2 != 0;
    if (!view_has_cell(table, span) || (view == VIEW_TWO_PLY && second_moves))
        return (Cell){CELL_NONE, 0, 0};
    if (!is_triangle(table))
        return (Cell){CELL_NUMBER, *table_front_cell(table, span.j, span.i + 1), 0};
    if (view == VIEW_MARGIN)
        return (Cell){CELL_NUMBER, table_margin(table, span), 0};

    const int64_t total = table_total(table, span);
    return (Cell){view == VIEW_PAIRS ? CELL_PAIR : CELL_NUMBER, total,
                  table_sum(table, span) - total};
}

/* Without printf, which is several times slower on a table of millions. */
CellText view_cell_text(Cell cell) {
    CellText text = {""};
    if (cell.kind == CELL_NUMBER)
        stpcpy(text.s, NUM(cell.value));
    if (cell.kind == CELL_PAIR)
        stpcpy(stpcpy(stpcpy(text.s, NUM(cell.value)), ","), NUM(cell.other));
    return text;
}

Text view_cell_name(View view, Span span) {
    static const char letters[] = {[VIEW_MARGIN] = 'D', [VIEW_PAIRS] = 'P', [VIEW_TWO_PLY] = 'F'};
    return text_format("%c[%d][%d]", letters[view], span.i, span.j);
}

Text view_name(const Table *table, View view, Span cell) {
    if (table->variant->next_reach)
        return text_format("D[%d][%d]", cell.j, cell.i + 1);
    return is_triangle(table) ? view_cell_name(view, cell) : text_format("D[%d]", cell.j);
}

Text view_line_name(const Table *table, int line) {
    if (is_triangle(table))
        return text_format("i=%d", line);
    return table->variant->next_reach ? text_format("M=%d", line + 1) : text_of("D[i]");
}

Text view_column_name(const Table *table, int column) {
    return text_format("%c=%d", is_triangle(table) ? 'j' : 'i', column);
}

int view_sources(View view, Span span, Span sources[MOST_SOURCES]) {
    const int step = view == VIEW_TWO_PLY ? 2 : 1;
    if (span_length(span) <= step)
        return 0;

    for (int k = 0; k <= step; k++)
        sources[k] = (Span){span.i + step - k, span.j - k};
    return step + 1;
}
