/* Turns the requests that name a move into that move, and says what it would take. */
#include "session/request.h"

#include "coach/explain.h"
#include "coach/hint.h"

bool request_fits_round(const Round *round, Request request) {
    const bool is_for_ends = request == REQUEST_LEFT || request == REQUEST_RIGHT;
    return !round_is_over(round) && is_for_ends == variant_takes_ends(round_variant(round));
}

static Text limit_text(const State *state) {
    const int most = state_count_moves(state);
    return most == 1 ? text_of(_("Only 1 pile is left to take."))
                     : text_format(_("From 1 to %d piles can be taken now."), most);
}

bool request_check_count(const Round *round, int64_t count, Text *error) {
    const State state = round_position(round).state;
    return (count >= 1 && count <= state_count_moves(&state)) ||
           text_fail_with(error, limit_text(&state));
}

Move request_move(Request request, int marked) {
    if (request == REQUEST_TAKE)
        return move_of_count(marked);
    return move_of_end(request == REQUEST_LEFT ? END_LEFT : END_RIGHT);
}

void request_marked_notes(const Game *game, int marked, bool with_value, Notes *notes) {
    const State state = round_position(&game->round).state;
    const Move move = move_of_count(marked);
    Note *note = notes_add(notes, _("Take"), TONE_PLAIN, "%s", explain_move(&state, move).s);
    if (with_value)
        text_append(&note->text, ": %s", hint_move_value(&game->round, move).s);

    const State next = state_play(&state, move).next;
    const int reply = state_count_moves(&next);
    if (!state.variant->next_reach || reply == 0)
        return;
    note->text = reply == span_length(next.span)
                     ? text_format(_("%s; the reply may take the rest."), note->text.s)
                     : text_format(_("%s; the reply may take up to %d."), note->text.s, reply);
}

void request_choice_notes(const Round *round, Notes *notes) {
    const State state = round_position(round).state;
    if (!variant_takes_ends(state.variant))
        notes_say(notes, TONE_PLAIN, limit_text(&state).s);
    else if (!variant_scores_taken_piles(state.variant))
        notes_add(notes, _("Points"), TONE_PLAIN, _("left %s   right %s"),
                  NUM(state_play(&state, move_of_end(END_LEFT)).points),
                  NUM(state_play(&state, move_of_end(END_RIGHT)).points));
}
