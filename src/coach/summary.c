#include "coach/summary.h"

#include "base/lang.h"
#include "coach/explain.h"
#include "solve/method.h"

enum { LINE_HEAD = 12, LINE_TAIL = 4, GREEDY_TABLE_LIMIT = 1000 };

Text summary_winner(Rules rules, int64_t margin) {
    if (margin != 0)
        return text_format(margin > 0 ? _("The first player wins by %s.")
                                      : _("The second player wins by %s."),
                           NUM(abs_i64(margin)));
    return text_of(rules == RULES_486 ? _("A tie, which the 486 rules give to the first player.")
                                      : _("A draw. LeetCode 486 counts it for the first player."));
}

Text summary_line(const Row *row, const char *moves) {
    const int hidden = row->count - LINE_HEAD - LINE_TAIL;
    Text line = {""};
    Span span = row_span(row);

    for (int move = 0; move < row->count; move++) {
        const End end = (End)moves[move];
        const bool is_shown = hidden < 2 || move < LINE_HEAD || move >= LINE_HEAD + hidden;
        if (is_shown)
            text_append(&line, "%s%c%s", move ? " " : "", (char)end,
                        OPERAND(row_end(row, span, end)));
        else if (move == LINE_HEAD)
            text_append(&line, " %s", text_format(_("... %d more ..."), hidden).s);
        span = span_after(span, end);
    }
    return line;
}

Text summary_totals(const Row *row, int64_t margin) {
    const int64_t first = (row_sum(row) + margin) / 2;
    return text_format(_("first %s, second %s (margin %s)"), NUM(first), NUM(first - margin),
                       SIGNED(margin));
}

static bool add_openings(const Row *row, int64_t margin, Notes *notes) {
    for (int side = 0; side < 2 && row->count > 1; side++) {
        const End end = side ? END_RIGHT : END_LEFT;
        const Row rest = row_part(row, span_after(row_span(row), end));
        Solution solution = {.row = &rest};
        if (!solve_linear(&solution))
            return false;

        const int64_t pile = row_end(row, row_span(row), end);
        const int64_t value = pile - solution.margin;
        notes_add(notes, side ? "" : _("Opening"), TONE_PLAIN, _("%s, take %s: margin %s, %s"),
                  explain_end(end), NUM(pile), SIGNED(value),
                  value == margin ? _("best")
                                  : text_format(_("a loss of %s"), NUM(margin - value)).s);
    }
    return true;
}

static bool add_greedy(const Row *row, Notes *notes) {
    Strategy players[2] = {STRATEGY_GREEDY, STRATEGY_GREEDY};
    Table table = {.row = *row};
    notes_add(notes, _("Greedy"), TONE_PLAIN, _("against itself: %s"),
              summary_totals(row, strategy_play_out(players, &table, 0, NULL)).s);

    if (row->count > GREEDY_TABLE_LIMIT)
        return true;
    if (!table_init(&table, row, NULL))
        return false;
    players[SEAT_SECOND] = STRATEGY_PERFECT;
    notes_add(notes, "", TONE_PLAIN, _("against best play: %s"),
              summary_totals(row, strategy_play_out(players, &table, 0, NULL)).s);
    table_free(&table);
    return true;
}

bool summary_of_solution(const Row *row, int64_t margin, const char *moves, Notes *notes) {
    notes_add(notes, _("Totals"), TONE_PLAIN, "%s", summary_totals(row, margin).s);
    if (!add_openings(row, margin, notes))
        return false;
    if (moves)
        notes_add(notes, _("Best line"), TONE_PLAIN, "%s", summary_line(row, moves).s);
    return add_greedy(row, notes);
}

bool summary_of_game(const Row *row, const Strategy players[2], int64_t margin, const char *moves,
                     Notes *notes) {
    Solution best = {.row = row};
    if (!solve_linear(&best))
        return false;

    notes_add(notes, _("Players"), TONE_PLAIN, _("%s first, %s second"),
              strategy_title(players[SEAT_FIRST]), strategy_title(players[SEAT_SECOND]));
    notes_add(notes, _("Totals"), TONE_PLAIN, "%s", summary_totals(row, margin).s);
    notes_add(notes, _("Moves"), TONE_PLAIN, "%s", summary_line(row, moves).s);
    notes_add(notes, _("Best play"), TONE_PLAIN, "%s", summary_totals(row, best.margin).s);
    return true;
}
