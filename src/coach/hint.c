#include "coach/hint.h"

#include "base/lang.h"
#include "coach/critique.h"

static const char *word_for(Seat winner, Seat mover) {
    if (winner == SEAT_NEITHER)
        return _("draw");
    return winner == mover ? _("wins") : _("loses");
}

Text hint_end_value(const Match *match, End end) {
    Position position = match_position(match);
    const Seat mover = position.turn;
    const bool best = table_loss(&match->table, position.span, end) == 0;

    position_take(&position, &match->row, end);
    const int64_t finish = position_finish(&position, &match->table, mover);
    const Seat winner = rules_winner(match->rules, seat_lead(mover, finish));
    return text_format("%s %s", SIGNED(finish), best ? _("best") : word_for(winner, mover));
}

void hint_margin(const Game *game, Notes *notes) {
    const Position position = match_position(&game->match);
    const Seat seat = game->mode == MODE_HOTSEAT ? position.turn : game->seat;
    const int64_t now = position_lead(&position, seat);
    const int64_t finish = position_finish(&position, &game->match.table, seat);

    notes_add(notes, _("Margin"), TONE_PLAIN, _("now %s   rest of the row %s   best finish: %s"),
              SIGNED(now), SIGNED(finish - now), critique_result(game, seat_lead(seat, finish)).s)
        ->spaced = true;
}

void hint_ends(const Game *game, Notes *notes) {
    notes_add(notes, _("Ends"), TONE_PLAIN, _("left %s   right %s"),
              hint_end_value(&game->match, END_LEFT).s, hint_end_value(&game->match, END_RIGHT).s);
}
