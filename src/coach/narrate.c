#include "coach/narrate.h"

#include "base/lang.h"
#include "coach/explain.h"
#include "coach/report.h"

Text narrate_title(const Game *game) {
    const Strategy *players = game->players;
    return text_format(_("%s (%s) against %s (%s)"), game_name(game, SEAT_FIRST),
                       strategy_title(players[SEAT_FIRST]), game_name(game, SEAT_SECOND),
                       strategy_title(players[SEAT_SECOND]));
}

static Text classic_reason(const Match *match, Strategy strategy, const State *state, End end) {
    const Row *row = &match->row;
    const Span span = state->span;
    const End other = end_other(end);

    if (strategy == STRATEGY_GREEDY)
        return text_of(_("Greedy looks only at the two ends."));
    if (strategy == STRATEGY_PARITY && span_length(span) % 2 == 0)
        return text_format(_("Every second pile from that end adds up to %s, against %s."),
                           NUM(strategy_alternate_sum(row, span, end)),
                           NUM(strategy_alternate_sum(row, span, other)));
    if (strategy != STRATEGY_PERFECT)
        return text_format(_("Looking one reply ahead, it scores %s against %s."),
                           SIGNED(strategy_lookahead_value(state, move_of_end(end))),
                           SIGNED(strategy_lookahead_value(state, move_of_end(other))));

    if (table_loss(&match->table, span, other) == 0)
        return text_of(_("Both ends are worth the same."));
    if (row_end(row, span, end) < row_end(row, span, other))
        return text_format(_("The %s is larger, but would give away more than it gains."),
                           NUM(row_end(row, span, other)));
    return text_format(_("The other end would be %s worse."),
                       NUM(table_loss(&match->table, span, other)));
}

static Text reason_of(const Match *match, Strategy strategy, const State *state, Move move) {
    if (strategy == STRATEGY_RANDOM)
        return text_of(_("A coin decided."));
    if (rules_are_classic(match->rules))
        return classic_reason(match, strategy, state, move.end);

    if (strategy == STRATEGY_GREEDY)
        return text_of(_("Greedy takes the most points now."));
    if (strategy != STRATEGY_PERFECT)
        return text_format(_("Looking one reply ahead, it scores %s."),
                           SIGNED(strategy_lookahead_value(state, move)));
    if (!outlook_has_choice(&match->table, state))
        return text_of(explain_tie(state));

    const Move greedy = strategy_choose(STRATEGY_GREEDY, NULL, state, 0);
    const bool greed_fails = outlook_loss(&match->table, state, greedy) > 0 &&
                             state_play(state, greedy).points > state_play(state, move).points;
    return text_of(greed_fails ? _("More points now would give away more than they gain.") : "");
}

static void narrate_end(const Game *game, Notes *notes) {
    const Position end = match_position(&game->match);
    notes_add(notes, NULL, TONE_GOOD, "%s", report_result(game).s);
    notes_add(notes, NULL, TONE_PLAIN,
              variant_takes_ends(end.state.variant)
                  ? _("%s's margin is %s. The table's corner, which is par, says %s.")
                  : _("%s's margin is %s. The table's first cell, which is par, says %s."),
              game_name(game, SEAT_FIRST), SIGNED(position_lead(&end, SEAT_FIRST)),
              SIGNED(match_par(&game->match, SEAT_FIRST)));
}

void narrate_position(const Game *game, Notes *notes) {
    const Match *match = &game->match;
    if (match_is_over(match)) {
        narrate_end(game, notes);
        return;
    }

    const Position position = match_position(match);
    const State *state = &position.state;
    const Move move = position_move(&position, match->moves);
    const char *name = game_name(game, position.turn);
    if (span_length(state->span) == 1) {
        notes_add(notes, NULL, TONE_STRONG, _("%s takes the last pile, %s."), name,
                  NUM(match->row.piles[state->span.i]));
        return;
    }

    Note *note =
        notes_add(notes, NULL, TONE_STRONG, _("%s takes %s."), name, explain_move(state, move).s);
    text_sentence(&note->text, "%s",
                  reason_of(match, game_player(game, position.turn), state, move).s);
    const int64_t loss = outlook_loss(&match->table, state, move);
    if (loss > 0)
        text_sentence(&note->text, _("That is a loss of %s."), NUM(loss));
    explain_cell(&match->table, VIEW_MARGIN, view_cell_of(state), notes);
}
