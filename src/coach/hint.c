#include "coach/hint.h"

#include "base/lang.h"
#include "coach/critique.h"

enum { MOST_LISTED = 24 };

static const char *word_for(Seat winner, Seat mover) {
    if (winner == SEAT_NEITHER)
        return _("draw");
    return winner == mover ? _("wins") : _("loses");
}

Text hint_move_value(const Match *match, Move move) {
    Position position = match_position(match);
    const Seat mover = position.turn;
    const bool best = outlook_loss(&match->table, &position.state, move) == 0;

    position_take(&position, move);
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

void hint_moves(const Game *game, Notes *notes) {
    const Match *match = &game->match;
    const State state = match_position(match).state;
    if (variant_takes_ends(state.variant)) {
        notes_add(notes, _("Ends"), TONE_PLAIN, _("left %s   right %s"),
                  hint_move_value(match, move_of_end(END_LEFT)).s,
                  hint_move_value(match, move_of_end(END_RIGHT)).s);
        return;
    }

    Note *note = notes_add(notes, _("Moves"), TONE_PLAIN, "%s", "");
    for (int count = 1; count <= min_int(state_count_moves(&state), MOST_LISTED); count++)
        text_append(
            &note->text, "%s%s", count > 1 ? "   " : "",
            text_format(_("take %d: %s"), count, hint_move_value(match, move_of_count(count)).s).s);
    text_append(&note->text, "%s", state_count_moves(&state) > MOST_LISTED ? " ..." : "");
}
