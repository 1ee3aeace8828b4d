/* Chooses among the coach's sentences by the state of the referee. The words themselves are mostly
 * in coach/. */
#include "session/briefing.h"

#include "coach/commentary.h"
#include "coach/hint.h"
#include "coach/levels.h"
#include "coach/puzzle.h"
#include "session/tutorial.h"

Text briefing_title(const Referee *referee) {
    const Game *game = referee_game(referee);
    const Level level = game->deal.level;
    if (game->mode == MODE_PUZZLE)
        return puzzle_title(game);
    if (game->purpose == PURPOSE_TUTORIAL)
        return text_format("%s · %s", _(LEVEL_NAMES[level]), _("tutorial"));
    if (game->purpose == PURPOSE_DRILL)
        return text_format("%s · %s", _("Drill"), level_method(level));
    return commentary_title(game);
}

void briefing_opening(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    const int moves_before_human = game->mode != MODE_HOTSEAT && game->seat == SEAT_SECOND;
    const bool is_opening = game->round.made <= moves_before_human && !round_is_over(&game->round);
    if (is_opening && !game_is_coached(game) && !referee->retry.count)
        commentary_opening(game, referee->tells_rules, notes);
}

void briefing_task(const Referee *referee, bool in_words, Notes *notes) {
    const Game *game = referee_game(referee);
    if (referee->retry.count)
        retry_notes(&referee->retry, game, notes);
    else if (game->purpose == PURPOSE_TUTORIAL)
        tutorial_notes(referee, in_words, notes);
    else if (game->purpose == PURPOSE_DRILL && !game_can_undo(game))
        notes_say(notes, TONE_GOOD,
                  _("Win this row. A choice that would lose is explained, and not played."));
}

void briefing_choices(const Round *round, Notes *notes) {
    const State state = round_position(round).state;
    if (!variant_takes_ends(state.variant))
        notes_say(notes, TONE_PLAIN, explain_limit(&state).s);
    else if (!variant_scores_taken_piles(state.variant))
        notes_add(notes, _("Points"), TONE_PLAIN, _("left %s   right %s"),
                  NUM(state_play(&state, move_of_end(END_LEFT)).points),
                  NUM(state_play(&state, move_of_end(END_RIGHT)).points));
}

void briefing_marked(const Referee *referee, Notes *notes) {
    const Round *round = &referee_game(referee)->round;
    const State state = round_position(round).state;
    const Move move = move_of_count(referee->marked);
    Note *note = notes_add(notes, _("Take"), TONE_PLAIN, "%s", explain_move(&state, move).s);
    if (referee->hint >= HINT_ENDS)
        text_append(&note->text, ": %s", hint_move_value(round, move).s);

    const State next = state_play(&state, move).next;
    const int reply = state_count_moves(&next);
    if (!state.variant->next_reach || reply == 0)
        return;
    note->text = reply == span_length(next.span)
                     ? text_format(_("%s; the reply may take the rest."), note->text.s)
                     : text_format(_("%s; the reply may take up to %d."), note->text.s, reply);
}

static Text warning_text(const Game *game, Move move) {
    const Position position = round_position(&game->round);
    const Text result = review_result_from(game, review_judge(&game->round, position, move).after);

    if (!rules_are_classic(game->round.rules))
        return text_format(_("Careful: taking %s throws away the win; %s."),
                           explain_move(&position.state, move).s, result.s);
    return text_format(_("Careful: taking the %s on the %s throws away the win; %s."),
                       NUM(state_play(&position.state, move).sum), explain_end(move.end), result.s);
}

void briefing_warning(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    if (game_awaits_seat(game))
        notes_say(notes, TONE_BAD, _("Careful: that seat loses against best play."));
    else
        notes_say(notes, TONE_BAD, warning_text(game, referee->warned_move).s);
    review_explain(game, review_decision(game), notes);
}

static bool gives_reason(const Game *game, HintLevel level) {
    const bool has_choice = game_awaits_human(game) && game->round.row.count - game->round.gone > 1;
    return has_choice && level == HINT_WHY;
}

void briefing_help(const Referee *referee, HintLevel level, bool in_words, Notes *notes) {
    const Game *game = referee_game(referee);
    const AidsAudience audience = {game_awaits_seat(game), in_words};
    /* In a tutorial, a mistake or its proof is the one thing to read. */
    if (referee_allows(referee, REQUEST_TRY_AGAIN) ||
        (tutorial_shows_proof(referee) && !referee->aids.remark.s[0]))
        return;

    const int first = notes->count;
    aids_notes(&referee->aids, audience, notes);
    if (!gives_reason(game, level))
        return;

    /* A reason by the colours has their sums, so it takes the aid's place. */
    review_explain(game, game->round.made, notes);
    const Note *reason = &notes->items[notes->count - 1];
    if (referee->aids.colours && strcmp(reason->label, notes->items[first].label) == 0) {
        notes->items[first] = *reason;
        notes->count--;
    }
}

static void add_stars(const Referee *referee, Notes *notes) {
    const Game *game = referee_game(referee);
    const bool won = round_winner(&game->round) == game->seat;
    const char *level = _(LEVEL_NAMES[game->deal.level]);

    if (referee->earned_star) {
        Note *note = notes_add(notes, NULL, TONE_GOOD, _("A star: %d of %d on %s."), referee->stars,
                               STARS_PER_LEVEL, level);
        if (referee->stars == STARS_PER_LEVEL && game->deal.level == LEVEL_MASTER)
            text_sentence(&note->text, _("You can beat perfect play by hand. Now try a run."));
        else if (referee->stars == STARS_PER_LEVEL)
            text_sentence(&note->text, _("The next level is %s."),
                          _(LEVEL_NAMES[game->deal.level + 1]));
    } else if (won && game->purpose == PURPOSE_LEVEL && referee->knows_stars &&
               referee->stars < STARS_PER_LEVEL) {
        notes_say(notes, TONE_PLAIN, _("A star needs a win on a new row, with no help."));
    }
}

/* The decision that cost the player most, if the verdict is to explain one; or DECISION_NONE. */
static int explained_move(const Referee *referee) {
    const Game *game = referee_game(referee);
    if (game->mode == MODE_PUZZLE)
        return puzzle_explained_move(game);
    if (referee->retry.count || !referee_allows(referee, REQUEST_RETRY))
        return DECISION_NONE;
    return review_wrong_seat(game) ? DECISION_SEAT : review_move_to_retry(game).move;
}

void briefing_verdict(const Referee *referee, bool brief, bool in_words, Notes *notes) {
    const Game *game = referee_game(referee);
    if (referee->retry.count) {
        notes_say(notes, TONE_STRONG, commentary_totals(game).s);
        retry_notes(&referee->retry, game, notes);
    } else if (game_is_coached(game)) {
        const bool won = round_winner(&game->round) == game->seat;
        notes_say(notes, won ? TONE_GOOD : TONE_STRONG, commentary_totals(game).s);
        if (game->purpose == PURPOSE_TUTORIAL)
            tutorial_notes(referee, in_words, notes);
        if (won && !in_words && game->deal.level >= LEVEL_HARD)
            notes_say(notes, TONE_PLAIN,
                      _("p lets you pencil in your own blocks, which costs no star."));
    } else {
        commentary_verdict(game, referee->shows_best_possible, notes);
        add_stars(referee, notes);
    }

    if (!brief)
        review_explain(game, explained_move(referee), notes);
}

/* What the player can do about a row whose result is certain. */
static const char *offer_to_finish(const Referee *referee, bool in_words) {
    if (puzzle_prospect(referee_game(referee)) == PROSPECT_SAFE)
        return in_words ? _("Every choice wins from here. Type finish, or play on.")
                        : _("Every choice wins from here. Enter finishes the row, or play on.");
    if (referee_allows(referee, REQUEST_NEXT_PUZZLE))
        return in_words ? _("Type next for the next row, or play on.")
                        : _("Enter goes to the next row, or play on.");
    return in_words ? _("Type finish to end the run, or play on.")
                    : _("Enter ends the run, or play on.");
}

void briefing_puzzle(const Referee *referee, bool in_words, Notes *notes) {
    const Game *game = referee_game(referee);
    puzzle_notes(game, referee->tells_rules, notes);
    if (referee_allows(referee, REQUEST_FINISH))
        notes_say(notes, TONE_GOOD, offer_to_finish(referee, in_words));
    if (referee->tally.s[0])
        notes_say(notes, TONE_PLAIN, referee->tally.s);
    if (game->puzzle.kind == PUZZLE_RUN && run_lives(game) == 0)
        notes_say(notes, TONE_GOOD, run_share_line(game).s);
}

bool briefing_proof(const Referee *referee, Proof *proof) {
    const Game *game = referee_game(referee);
    if (referee->shows_best_possible && game->match.bids && referee_is_decided(referee))
        return review_prove(proof, game, DECISION_PRICE);
    if (referee_is_decided(referee) || puzzle_has_just_been_lost(game))
        return review_prove(proof, game, explained_move(referee));

    const bool explains_hint =
        gives_reason(game, referee->hint) && !aids_are_on(&referee->aids) && !referee->shows_table;
    const bool explains_try = tutorial_shows_proof(referee) && !referee->aids.blocks;
    return (referee->has_warned || explains_hint || explains_try) &&
           review_prove(proof, game, review_decision(game));
}
