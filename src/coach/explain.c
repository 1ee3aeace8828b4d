#include "coach/explain.h"

#include "base/lang.h"

enum { SHORT_ROW = 16 };

const char *explain_end(End end) {
    return end == END_LEFT ? _("left") : _("right");
}

/* "3 - 8 = -5". */
static Text explain_subtraction(const Table *table, Span span, End end) {
    return text_format("%s - %s = %s", NUM(row_end(&table->row, span, end)),
                       OPERAND(table_margin(table, span_after(span, end))),
                       SIGNED(table_value(table, span, end)));
}

Text explain_meaning(const Table *table, View view, Span span) {
    const Cell cell = view_cell(table, view, span);
    const CellText name = view_cell_name(view, span);
    const Text piles = row_text(&table->row, span, 2 * SHORT_ROW);

    if (cell.kind == CELL_NONE)
        return text_format(_("%s is not needed: on %s it is the second player's turn."), name.s,
                           piles.s);
    if (view == VIEW_PAIRS)
        return text_format(_("%s: on %s the mover collects %s and the other player %s."), name.s,
                           piles.s, NUM(cell.value), NUM(cell.other));
    if (view == VIEW_TWO_PLY)
        return text_format(_("%s: on %s the first player collects %s."), name.s, piles.s,
                           NUM(cell.value));
    if (span_length(span) == 1)
        return text_format(_("%s = %s: one pile is left, and the mover takes it."), name.s,
                           NUM(cell.value));
    return text_format(_("%s = %s: the lead of whoever moves next on %s."), name.s, NUM(cell.value),
                       piles.s);
}

static void explain_end_of_cell(const Table *table, View view, Span span, End end, Note *note) {
    const int64_t pile = row_end(&table->row, span, end);
    const Span rest = span_after(span, end);
    const Text rest_text = row_text(&table->row, rest, SHORT_ROW);
    const int64_t kept = table_sum(table, rest) - table_total(table, rest);

    if (view == VIEW_MARGIN) {
        note->text = explain_subtraction(table, span, end);
        note->detail =
            text_format(table_margin(table, rest) < 0 ? _("take %s; the other trails by %s on [%s]")
                                                      : _("take %s; the other leads by %s on [%s]"),
                        NUM(pile), NUM(abs_i64(table_margin(table, rest))), rest_text.s);
    } else if (view == VIEW_PAIRS) {
        note->text = text_format("%s + %s = %s", NUM(pile), OPERAND(kept), NUM(pile + kept));
        note->detail = text_format(_("take %s, then move second on [%s]"), NUM(pile), rest_text.s);
    } else {
        note->text = text_format(
            "%s + min(%s, %s) = %s", NUM(pile), NUM(table_total(table, span_after(rest, END_LEFT))),
            NUM(table_total(table, span_after(rest, END_RIGHT))), NUM(pile + kept));
        note->detail = text_format(_("take %s; the other picks what is left"), NUM(pile));
    }
}

void explain_cell(const Table *table, View view, Span span, Notes *notes) {
    if (span_length(span) < 2 || view_cell(table, view, span).kind == CELL_NONE)
        return;

    for (int side = 0; side < 2; side++) {
        const End end = side ? END_RIGHT : END_LEFT;
        const bool best = table_loss(table, span, end) == 0;
        Note *note = notes_add(notes, explain_end(end), best ? TONE_GOOD : TONE_PLAIN, "%s", "");
        explain_end_of_cell(table, view, span, end, note);
        if (best)
            text_append(&note->text, "  %s", _("best"));
    }
}
