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

static Text reason_of(const Match *match, Strategy strategy, Span span, End end) {
    const Row *row = &match->row;
    const End other = end_other(end);

    if (strategy == STRATEGY_RANDOM)
        return text_of(_("A coin decided."));
    if (strategy == STRATEGY_GREEDY)
        return text_of(_("Greedy looks only at the two ends."));
    if (strategy == STRATEGY_PARITY && span_length(span) % 2 == 0)
        return text_format(_("Every second pile from that end adds up to %s, against %s."),
                           NUM(strategy_alternate_sum(row, span, end)),
                           NUM(strategy_alternate_sum(row, span, other)));
    if (strategy != STRATEGY_PERFECT)
        return text_format(_("Looking one reply ahead, it scores %s against %s."),
                           SIGNED(strategy_lookahead_value(row, span, end)),
                           SIGNED(strategy_lookahead_value(row, span, other)));

    if (table_loss(&match->table, span, other) == 0)
        return text_of(_("Both ends are worth the same."));
    if (row_end(row, span, end) < row_end(row, span, other))
        return text_format(_("The %s is larger, but would give away more than it gains."),
                           NUM(row_end(row, span, other)));
    return text_format(_("The other end would be %s worse."),
                       NUM(table_loss(&match->table, span, other)));
}

static void narrate_end(const Game *game, Notes *notes) {
    const Position end = match_position(&game->match);
    notes_add(notes, NULL, TONE_GOOD, "%s", report_result(game).s);
    notes_add(notes, NULL, TONE_PLAIN,
              _("%s's margin is %s. The table's corner, which is par, says %s."),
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
    const Span span = position.span;
    const End end = (End)match->moves[match->made];
    const char *name = game_name(game, position.turn);
    const Digits pile = text_digits(row_end(&match->row, span, end), DIGITS_PLAIN);
    if (span_length(span) == 1) {
        notes_add(notes, NULL, TONE_STRONG, _("%s takes the last pile, %s."), name, pile.s);
        return;
    }

    Note *move = notes_add(notes, NULL, TONE_STRONG, _("%s takes %s from the %s."), name, pile.s,
                           explain_end(end));
    text_sentence(&move->text, "%s",
                  reason_of(match, game_player(game, position.turn), span, end).s);
    const int64_t loss = table_loss(&match->table, span, end);
    if (loss > 0)
        text_sentence(&move->text, _("That is a loss of %s."), NUM(loss));
    explain_cell(&match->table, VIEW_MARGIN, span, notes);
}
