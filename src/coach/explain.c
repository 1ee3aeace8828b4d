/* Puts a move, or a cell of the table, into words.
 *
 * A cell is explained by redoing its formula with the numbers filled in, one line for each move:
 * the move's points, less the margin of what it leaves. The classic game's other two views show the
 * same choice in totals. */
#include "coach/explain.h"

enum {
    SHORT_ROW = 16,   /* the columns for a row that is quoted in a sentence */
    MOST_TERMS = 4,   /* in a sum that is written out */
    MOST_LINES = 4,   /* moves that each get a line of arithmetic */
    MOST_VALUES = 40, /* moves whose values are listed */
};

const char *explain_end(End end) {
    return end == END_LEFT ? _("left") : _("right");
}

/* "5 + 3 = 8"; only the sum of one pile, or of many. */
static Text sum_text(const Row *row, const Effect *effect) {
    const Span taken = effect->taken;
    if (span_length(taken) == 1 || span_length(taken) > MOST_TERMS)
        return text_of(NUM(effect->sum));

    Text text = text_of(NUM(row->piles[taken.i]));
    for (int k = taken.i + 1; k <= taken.j; k++)
        text_append(&text, " %c %s", row->piles[k] < 0 ? '-' : '+', NUM(abs_i64(row->piles[k])));
    return text_format("%s = %s", text.s, NUM(effect->sum));
}

Text explain_move(const State *state, Move move) {
    const Effect effect = state_play(state, move);
    const Text taken =
        variant_takes_ends(state->variant)
            ? text_format(_("%s from the %s"), NUM(effect.sum), explain_end(move.end))
            : text_format(_("%s (%s)"), row_count_text(move.count).s,
                          sum_text(&state->row, &effect).s);
    if (variant_scores_taken_piles(state->variant))
        return taken;
    return text_format(_("%s, scoring %s"), taken.s, NUM(effect.points));
}

Text explain_step(const State *state, Move move) {
    if (!variant_takes_ends(state->variant))
        return text_of(NUM(move.count));
    return text_format("%c%s", (char)move.end,
                       OPERAND(row_end(&state->row, state->span, move.end)));
}

const char *explain_tie(const State *state) {
    return variant_takes_ends(state->variant) ? _("Both ends are worth the same.")
                                              : _("Every move is worth the same.");
}

Text explain_limit(const State *state) {
    const int most = state_count_moves(state);
    return most == 1 ? text_of(_("Only 1 pile is left to take."))
                     : text_format(_("From 1 to %d piles can be taken now."), most);
}

Text explain_subtraction(const Table *table, const State *state, Move move) {
    const Effect effect = state_play(state, move);
    return text_format("%s - %s = %s", NUM(effect.points),
                       OPERAND(evaluate_state(table, &effect.next)),
                       SIGNED(evaluate_move(table, state, move)));
}

const char *explain_table(const Variant *variant) {
    if (variant_takes_ends(variant))
        return _("Margin with piles i to j left");
    return variant->next_reach ? _("Margin from pile i on, taking up to 2M")
                               : _("Margin from pile i on");
}

Text explain_meaning(const Table *table, View view, Span span) {
    const Cell cell = view_cell(table, view, span);
    const Text name = view_name(table, view, span);
    const State state = view_state(table, span);
    const Text piles = row_text(&table->row, state.span, 2 * SHORT_ROW);

    if (cell.kind == CELL_NONE)
        return text_format(_("%s is not needed: on %s it is the second player's turn."), name.s,
                           piles.s);
    if (view == VIEW_PAIRS)
        return text_format(_("%s: on %s the mover collects %s and the other player %s."), name.s,
                           piles.s, NUM(cell.value), NUM(cell.other));
    if (view == VIEW_TWO_PLY)
        return text_format(_("%s: on %s the first player collects %s."), name.s, piles.s,
                           NUM(cell.value));
    if (table->variant->next_reach)
        return text_format(
            _("%s = %s: the lead of whoever moves next on %s, and may take up to %d."), name.s,
            NUM(cell.value), piles.s, table->variant->most(state.reach));
    if (span_length(state.span) == 1 && variant_scores_taken_piles(table->variant))
        return text_format(_("%s = %s: one pile is left, and the mover takes it."), name.s,
                           NUM(cell.value));
    return text_format(_("%s = %s: the lead of whoever moves next on %s."), name.s, NUM(cell.value),
                       piles.s);
}

/* Sets the note's detail and, in the views that show totals, replaces its arithmetic. */
static void describe_classic_move(const Table *table, View view, Span span, End end, Note *note) {
    const int64_t pile = row_end(&table->row, span, end);
    const Span rest = span_after(span, end);
    const Text rest_text = row_text(&table->row, rest, SHORT_ROW);
    const int64_t kept = table_sum(table, rest) - table_total(table, rest);

    if (view == VIEW_MARGIN) {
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

/* Where the two numbers of a move's arithmetic come from. */
static Text sources_text(const Table *table, const State *state, Move move) {
    const Effect effect = state_play(state, move);
    if (state_count_moves(&effect.next) == 0)
        return text_format(_("scores %s, and nothing is left"), NUM(effect.points));
    return text_format(_("scores %s, and leaves %s"), NUM(effect.points),
                       view_name(table, VIEW_MARGIN, view_cell_of(&effect.next)).s);
}

static void add_arithmetic(const Table *table, View view, const State *state, Move move,
                           Notes *notes) {
    const bool best = evaluate_loss(table, state, move) == 0;
    const bool is_end = variant_takes_ends(table->variant);
    Note *note =
        notes_add(notes, is_end ? explain_end(move.end) : _("take"), best ? TONE_GOOD : TONE_PLAIN,
                  "%s", explain_subtraction(table, state, move).s);
    if (!is_end)
        note->text = text_format("%d:  %s", move.count, note->text.s);

    if (table->variant == &GAME_CLASSIC)
        describe_classic_move(table, view, state->span, move.end, note);
    else
        note->detail = sources_text(table, state, move);
    if (best)
        text_append(&note->text, "  %s", _("best"));
}

static void add_values(const Table *table, const State *state, Notes *notes) {
    Note *note = notes_add(notes, _("all"), TONE_PLAIN, "%s", "");
    for (int k = 0; k < min_int(state_count_moves(state), MOST_VALUES); k++)
        text_append(&note->text, "%s%d: %s", k ? "   " : "", k + 1,
                    SIGNED(evaluate_move(table, state, state_move(state, k))));
    text_append(&note->text, "%s", state_count_moves(state) > MOST_VALUES ? " ..." : "");
}

void explain_cell(const Table *table, View view, Span cell, Notes *notes) {
    if (view_cell(table, view, cell).kind == CELL_NONE)
        return;
    const State state = view_state(table, cell);
    const int count = state_count_moves(&state);
    if (count == 1 && variant_takes_ends(table->variant))
        return;

    if (count > MOST_LINES) {
        add_arithmetic(table, view, &state, evaluate_best_move(table, &state), notes);
        add_values(table, &state, notes);
        return;
    }
    for (int k = 0; k < count; k++)
        add_arithmetic(table, view, &state, state_move(&state, k), notes);
}

void explain_best_move(const Table *table, const State *state, Note *note) {
    const Move best = evaluate_best_move(table, state);
    const Effect effect = state_play(state, best);
    const int64_t rest = evaluate_state(table, &effect.next);
    note->text = note->brief = text_format(_("Best is %s."), explain_move(state, best).s);

    if (state_count_moves(&effect.next) > 0)
        text_sentence(&note->text,
                      rest < 0 ? _("On the rest the other player trails by %s, so it is worth %s.")
                               : _("On the rest the other player leads by %s, so it is worth %s."),
                      NUM(abs_i64(rest)), explain_subtraction(table, state, best).s);
}
