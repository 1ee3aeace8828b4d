#include "coach/hint.h"

#include "base/lang.h"
#include "coach/explain.h"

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

static Text finish_text(const Game *game, Seat seat, int64_t finish) {
    const Seat winner = rules_winner(game->match.rules, seat_lead(seat, finish));
    const Digits by = text_digits(abs_i64(finish), DIGITS_PLAIN);

    if (winner == SEAT_NEITHER)
        return text_of(_("a draw"));
    if (game->mode == MODE_HOTSEAT)
        return finish ? text_format(_("%s wins by %s"), game_name(game, winner), by.s)
                      : text_format(_("%s wins the tie"), game_name(game, winner));
    if (finish == 0)
        return text_of(winner == seat ? _("you win the tie") : _("you lose the tie"));
    return text_format(winner == seat ? _("you win by %s") : _("you lose by %s"), by.s);
}

void hint_margin(const Game *game, Notes *notes) {
    const Position position = match_position(&game->match);
    const Seat seat = game->mode == MODE_HOTSEAT ? position.turn : game->seat;
    const int64_t now = position_lead(&position, seat);
    const int64_t finish = position_finish(&position, &game->match.table, seat);

    notes_add(notes, _("Margin"), TONE_PLAIN, _("now %s   rest of the row %s   best finish: %s"),
              SIGNED(now), SIGNED(finish - now), finish_text(game, seat, finish).s)
        ->spaced = true;
}

void hint_ends(const Game *game, Notes *notes) {
    notes_add(notes, _("Ends"), TONE_PLAIN, _("left %s   right %s"),
              hint_end_value(&game->match, END_LEFT).s, hint_end_value(&game->match, END_RIGHT).s);
}

void hint_why(const Game *game, Notes *notes) {
    const Table *table = &game->match.table;
    const Position position = match_position(&game->match);
    const char *other =
        game->mode == MODE_HOTSEAT ? game_name(game, seat_other(position.turn)) : _("the computer");
    const int64_t now = position_lead(&position, position.turn);

    for (int side = 0; side < min_int(2, span_length(position.span)); side++) {
        const End end = side ? END_RIGHT : END_LEFT;
        Note *note = notes_add(notes, side ? _("Right") : _("Left"), TONE_PLAIN, "%s",
                               explain_move(table, position.span, end, other).s);
        if (now != 0)
            text_sentence(&note->text, _("With the %s so far, that finishes on %s."), SIGNED(now),
                          SIGNED(now + table_value(table, position.span, end)));
    }
}
