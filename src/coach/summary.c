/* Describes a solved row.
 *
 * The row may be far too long for a table. So where the table has no cells, margins come from the
 * linear method, and the one comparison that needs a table is made only for short rows. */
#include "coach/summary.h"

#include "coach/explain.h"
#include "solve/methods.h"

enum {
    LINE_HEAD = 12, /* the moves shown from the start of a long line */
    LINE_TAIL = 4,  /* and from its end */
    GREEDY_TABLE_LIMIT = 1000,
};

Text summary_winner(Rules rules, int64_t margin) {
    if (margin != 0)
        return text_format(margin > 0 ? _("The first player wins by %s.")
                                      : _("The second player wins by %s."),
                           NUM(abs_i64(margin)));
    if (!rules_are_classic(rules))
        return text_of(_("A draw."));
    return text_of(rules == RULES_486 ? _("A tie, which the 486 rules give to the first player.")
                                      : _("A draw. LeetCode 486 counts it for the first player."));
}

Text summary_line(const Variant *variant, const Row *row, const char *moves) {
    const int count = line_count_moves(moves);
    const int hidden = count - LINE_HEAD - LINE_TAIL;
    State state = state_start(variant, row);
    Text line = {""};

    for (int made = 0; made < count; made++) {
        const Move move = line_move(moves + state_piles_taken(&state));
        const bool is_shown = hidden < 2 || made < LINE_HEAD || made >= LINE_HEAD + hidden;
        if (is_shown)
            text_append(&line, "%s%s", made ? " " : "", explain_step(&state, move).s);
        else if (made == LINE_HEAD)
            text_append(&line, " %s", text_format(_("... %d more ..."), hidden).s);
        state = state_play(&state, move).next;
    }
    return variant_takes_ends(variant) ? line : text_format(_("%s (piles at each turn)"), line.s);
}

Text summary_totals(Totals totals) {
    return text_format(_("first %s, second %s (margin %s)"), NUM(totals.first), NUM(totals.second),
                       SIGNED(totals_margin(totals)));
}

static int64_t margin_of(const Table *table, const State *state) {
    const Row rest = row_part(&state->row, state->span);
    return table->cells ? evaluate_state(table, state) : solve_margin(&rest);
}

static Text opening_text(const State *start, Move move) {
    if (start->variant != &GAME_CLASSIC)
        return explain_move(start, move);
    return text_format(_("%s, take %s"), explain_end(move.end), NUM(state_play(start, move).sum));
}

static void add_openings(const Table *table, int64_t margin, Notes *notes) {
    const State start = state_start(table->variant, &table->row);
    for (int k = 0; k < state_count_moves(&start) && table->row.count > 1; k++) {
        const Move move = state_move(&start, k);
        const Effect effect = state_play(&start, move);
        const int64_t value = effect.points - margin_of(table, &effect.next);
        notes_add(notes, k ? "" : _("Opening"), TONE_PLAIN, _("%s: margin %s, %s"),
                  opening_text(&start, move).s, SIGNED(value),
                  value == margin ? _("best")
                                  : text_format(_("a loss of %s"), NUM(margin - value)).s);
    }
}

static void add_greedy(const Table *table, Notes *notes) {
    Strategy players[2] = {STRATEGY_GREEDY, STRATEGY_GREEDY};
    notes_add(notes, _("Greedy"), TONE_PLAIN, _("against itself: %s"),
              summary_totals(strategy_play_out(players, table, 0, NULL)).s);

    Table own = {0};
    if (table->row.count > GREEDY_TABLE_LIMIT)
        return;
    if (!table->cells)
        need_memory(table_init(&own, &GAME_CLASSIC, &table->row, NULL));
    players[SEAT_SECOND] = STRATEGY_PERFECT;
    notes_add(notes, "", TONE_PLAIN, _("against best play: %s"),
              summary_totals(strategy_play_out(players, own.cells ? &own : table, 0, NULL)).s);
    table_free(&own);
}

static void add_played_game(const Table *table, const Strategy players[2], Totals totals,
                            const char *moves, Notes *notes) {
    const State start = state_start(table->variant, &table->row);
    const Totals best = table->cells ? strategy_best_totals(table)
                                     : totals_of_margin(start.sum, margin_of(table, &start));

    notes_add(notes, _("Players"), TONE_PLAIN, _("%s first, %s second"),
              strategy_title(players[SEAT_FIRST]), strategy_title(players[SEAT_SECOND]));
    notes_add(notes, _("Totals"), TONE_PLAIN, "%s", summary_totals(totals).s);
    notes_add(notes, _("Moves"), TONE_PLAIN, "%s",
              summary_line(table->variant, &table->row, moves).s);
    notes_add(notes, _("Best play"), TONE_PLAIN, "%s", summary_totals(best).s);
}

void summary_describe(const Table *table, const Strategy *players, Totals totals, const char *moves,
                      Notes *notes) {
    if (players) {
        add_played_game(table, players, totals, moves, notes);
        return;
    }

    notes_add(notes, _("Totals"), TONE_PLAIN, "%s", summary_totals(totals).s);
    add_openings(table, totals_margin(totals), notes);
    if (moves)
        notes_add(notes, _("Best line"), TONE_PLAIN, "%s",
                  summary_line(table->variant, &table->row, moves).s);
    add_greedy(table, notes);
}
