#include "session/request.h"

#include "base/lang.h"
#include "coach/explain.h"
#include "coach/hint.h"

bool picking_allows(const Match *match, Request request) {
    const bool is_for_ends = request == REQUEST_LEFT || request == REQUEST_RIGHT;
    return !match_is_over(match) && is_for_ends == variant_takes_ends(match_variant(match));
}

static Text limit_text(const State *state) {
    const int most = state_count_moves(state);
    return most == 1 ? text_of(_("Only 1 pile is left to take."))
                     : text_format(_("From 1 to %d piles can be taken now."), most);
}

bool picking_check(const Match *match, int64_t count, Text *error) {
    const State state = match_position(match).state;
    return (count >= 1 && count <= state_count_moves(&state)) ||
           text_fail_with(error, limit_text(&state));
}

Move picking_move(Request request, int marked) {
    if (request == REQUEST_TAKE)
        return move_of_count(marked);
    return move_of_end(request == REQUEST_LEFT ? END_LEFT : END_RIGHT);
}

void picking_marked_notes(const Game *game, int marked, bool with_value, Notes *notes) {
    const State state = match_position(&game->match).state;
    const Move move = move_of_count(marked);
    Note *note = notes_add(notes, _("Take"), TONE_PLAIN, "%s", explain_move(&state, move).s);
    if (with_value)
        text_append(&note->text, ": %s", hint_move_value(&game->match, move).s);

    const State next = state_play(&state, move).next;
    const int reply = state_count_moves(&next);
    if (!state.variant->next_reach || reply == 0)
        return;
    note->text = reply == span_length(next.span)
                     ? text_format(_("%s; the reply may take the rest."), note->text.s)
                     : text_format(_("%s; the reply may take up to %d."), note->text.s, reply);
}

void picking_notes(const Match *match, Notes *notes) {
    const State state = match_position(match).state;
    if (!variant_takes_ends(state.variant))
        notes_add(notes, NULL, TONE_PLAIN, "%s", limit_text(&state).s);
    else if (!variant_shares_out(state.variant))
        notes_add(notes, _("Points"), TONE_PLAIN, _("left %s   right %s"),
                  NUM(state_play(&state, move_of_end(END_LEFT)).points),
                  NUM(state_play(&state, move_of_end(END_RIGHT)).points));
}
