/* The text of the hints.
 *
 * Every number in a hint is a look-up in the round's table. It is given as the final lead, with the
 * points scored so far included, so that it can be compared with the result of the game. */
#include "coach/hint.h"

#include "coach/review.h"

enum {
    MOST_IN_WORDS = 16, /* with more moves than this, only their numbers are given */
    SPARE_NOTES = 2,    /* left free for the caller */
};

static const char GAP[] = "   ";

static const char *outcome_word(Seat winner, Seat mover) {
    if (winner == SEAT_NEITHER)
        return _("draw");
    return winner == mover ? _("wins") : _("loses");
}

Text hint_move_value(const Round *round, Move move) {
    Position position = round_position(round);
    const Seat mover = position.turn;
    const bool best = evaluate_loss(&round->table, &position.state, move) == 0;

    position_take(&position, move);
    const int64_t finish = position_final_lead(&position, &round->table, mover);
    const Seat winner = rules_winner(round->rules, seat_lead(mover, finish));
    return text_format("%s %s", SIGNED(finish), best ? _("best") : outcome_word(winner, mover));
}

void hint_margin(const Game *game, Notes *notes) {
    const Position position = round_position(&game->round);
    const Seat seat = game->mode == MODE_HOTSEAT ? position.turn : game->seat;
    const int64_t margin = position_final_lead(&position, &game->round.table, seat);
    const Digits size = text_digits(abs_i64(margin), DIGITS_PLAIN);

    Text finish =
        text_format(margin > 0 ? _("you finish %s ahead") : _("you finish %s behind"), size.s);
    if (game->mode == MODE_HOTSEAT)
        finish = text_format(margin > 0 ? _("%s finishes %s ahead") : _("%s finishes %s behind"),
                             game_name(game, seat), size.s);
    if (margin == 0)
        finish = text_of(_("you finish level"));

    Note *note = notes_add(notes, _("Margin"), TONE_PLAIN, _("%s: %s if both play their best."),
                           SIGNED(margin), finish.s);
    note->brief = text_format("%s: %s", SIGNED(margin), finish.s);
    note->spaced = true;
}

void hint_moves(const Game *game, Notes *notes) {
    const Round *round = &game->round;
    const State state = round_position(round).state;
    if (variant_takes_ends(state.variant)) {
        notes_add(notes, _("Ends"), TONE_PLAIN, _("left %s   right %s"),
                  hint_move_value(round, move_of_end(END_LEFT)).s,
                  hint_move_value(round, move_of_end(END_RIGHT)).s);
        return;
    }

    /* Stone Game II can have hundreds of moves, so the list may run over several notes. */
    const int count = state_count_moves(&state);
    Text *text = &notes_add(notes, _("Moves"), TONE_PLAIN, "%s", "")->text;
    for (int take = 1; take <= count; take++) {
        Text value = hint_move_value(round, move_of_count(take));
        if (count > MOST_IN_WORDS)
            value = text_format("%d: %.*s", take, (int)strcspn(value.s, " "), value.s);
        else
            value = text_format(_("take %d: %s"), take, value.s);

        if (strlen(text->s) + strlen(value.s) + sizeof GAP > TEXT_SIZE) {
            if (notes->count + SPARE_NOTES >= MOST_NOTES)
                break;
            text = &notes_add(notes, "", TONE_PLAIN, "%s", "")->text;
        }
        text_append(text, "%s%s", text->s[0] ? GAP : "", value.s);
    }
}
