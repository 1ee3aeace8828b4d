#include "coach/critique.h"

#include <string.h>

#include "base/lang.h"
#include "coach/explain.h"
#include "coach/reason.h"

Text critique_result(const Game *game, int64_t finish) {
    const Seat winner = rules_winner(game->match.rules, finish);
    const Digits by = text_digits(abs_i64(finish), DIGITS_PLAIN);
    if (winner == SEAT_NEITHER)
        return text_of(_("a draw"));

    if (game->mode == MODE_HOTSEAT || game->mode == MODE_DEMO)
        return finish ? text_format(_("%s wins by %s"), game_name(game, winner), by.s)
                      : text_format(_("%s wins the tie"), game_name(game, winner));
    const bool won = game_player(game, winner) == STRATEGY_HUMAN;
    if (finish == 0)
        return text_of(won ? _("you win the tie") : _("you lose the tie"));
    return text_format(won ? _("you win by %s") : _("you lose by %s"), by.s);
}

static Text result_after(const Game *game, Position position, Move move) {
    position_take(&position, move);
    return critique_result(game, position_finish(&position, &game->match.table, SEAT_FIRST));
}

static Move best_instead(const Game *game, const Judgement *judgement) {
    return outlook_best(&game->match.table, &judgement->before.state);
}

static void add_turning_point(const Game *game, Notes *notes) {
    Judgement turn = REVIEW_START;
    for (Judgement judgement = REVIEW_START; review_next(&game->match, &judgement);)
        if (judgement.changed_result)
            turn = judgement;

    if (turn.move >= 0)
        notes_add(notes, NULL, TONE_PLAIN, _("Move %d changed the result, from \"%s\" to \"%s\"."),
                  turn.move + 1, result_after(game, turn.before, best_instead(game, &turn)).s,
                  result_after(game, turn.before, turn.played).s);
    else if (!review_wrong_seat(game))
        notes_add(notes, NULL, TONE_PLAIN, "%s", _("No move changed the result."));
}

void critique_summary(const Game *game, Notes *notes) {
    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++) {
        if (game_player(game, seat) != STRATEGY_HUMAN)
            continue;
        const Accuracy accuracy = review_accuracy(game, seat);
        const char *name = game_name(game, seat);
        if (accuracy.choices == 0)
            notes_add(notes, NULL, TONE_STRONG, _("%s: every move was forced or tied."), name);
        else
            notes_add(notes, NULL, TONE_STRONG, _("%s: accuracy %d%% (%d of %d). Mistakes: %d."),
                      name, review_percent(accuracy), accuracy.best, accuracy.choices,
                      accuracy.choices - accuracy.best);
    }
    add_turning_point(game, notes);
}

static const char *why_no_loss(const Judgement *judgement) {
    if (judgement->had_choice)
        return _("The best move.");
    const State *state = &judgement->before.state;
    return state_count_moves(state) == 1 ? _("Forced.") : explain_tie(state);
}

Note *critique_move(const Game *game, const Judgement *judgement, Notes *notes) {
    const Position *before = &judgement->before;
    const Move played = judgement->played;
    const Move best = best_instead(game, judgement);

    Note *note =
        notes_add(notes, NULL, judgement->loss ? TONE_BAD : TONE_PLAIN, _("Move %d, %s: %s; %s."),
                  judgement->move + 1, game_name(game, before->turn),
                  explain_move(&before->state, played).s, result_after(game, *before, played).s);
    note->explains = true;
    if (judgement->loss == 0)
        text_sentence(&note->text, "%s", why_no_loss(judgement));
    else
        text_sentence(&note->text, _("With %s, %s."), explain_move(&before->state, best).s,
                      result_after(game, *before, best).s);
    return note;
}

Note *critique_seat(const Game *game, Notes *notes) {
    const int64_t par = match_par(&game->match, SEAT_FIRST);
    Note *note =
        notes_add(notes, NULL, TONE_BAD,
                  game->seat == SEAT_FIRST
                      ? _("The first mistake is the seat: moving first, %s. Moving second, %s.")
                      : _("The first mistake is the seat: moving second, %s. Moving first, %s."),
                  critique_result(game, par).s, critique_result(game, -par).s);
    note->explains = true;
    return note;
}

bool critique_prove(Proof *proof, const Game *game, int move) {
    const Match *match = &game->match;
    if (!rules_are_classic(match->rules))
        return false;

    if (move == CRITIQUE_SEAT)
        proof_of_seat(proof, &match->table);
    else
        proof_of_move(proof, &match->table, match_position_at(match, move).state.span);
    return true;
}

void critique_reason(const Game *game, int move, Notes *notes) {
    const Match *match = &game->match;
    const Position position = match_position_at(match, max_int(move, 0));
    Proof proof;
    if (critique_prove(&proof, game, move))
        reason_add(&proof, match, &position, notes);
    else if (move == CRITIQUE_SEAT)
        explain_margin(&match->table, notes);
    else
        explain_best_move(&match->table, &position.state, notes);

    const bool is_computers =
        move != CRITIQUE_SEAT && game->mode == MODE_PLAY && position.turn != game->seat;
    Text *text = &notes->items[notes->count - 1].text;
    if (is_computers)
        *text = text_format(_("From the computer's side: %s"), text->s);
}

/* Moves `position` on, unless there is no move. */
static Text step_along(Position *position, Move move) {
    if (move.count == 0)
        return text_of("");
    const Text step = explain_step(&position->state, move);
    position_take(position, move);
    return step;
}

static bool has_moves(const Position *position) {
    return state_count_moves(&position->state) > 0;
}

void critique_lines(const Game *game, const char *label, int made, int most, Notes *notes) {
    const Match *match = &game->match;
    Position played = match_position_at(match, made);
    Position best = played;
    Text lines[2] = {{""}, {""}};

    for (int move = made; move < made + most && (move < match->made || has_moves(&best)); move++) {
        const Move none = {0};
        const Text steps[2] = {
            step_along(&played, move < match->made ? position_move(&played, match->moves) : none),
            step_along(&best, has_moves(&best) ? outlook_best(&match->table, &best.state) : none),
        };
        const int width = max_int((int)strlen(steps[0].s), (int)strlen(steps[1].s));
        for (int k = 0; k < 2; k++)
            text_append(&lines[k], "%-*s ", width, steps[k].s);
    }

    const bool goes_on = has_moves(&best) || played.made < match->made;
    const char *const labels[2] = {label, _("Best")};
    const Position ends[2] = {match_position(match), best};
    for (int k = 0; k < 2; k++)
        notes_add(notes, labels[k], TONE_PLAIN, "%s%s %s", lines[k].s, goes_on ? "... " : "",
                  critique_result(game, position_finish(&ends[k], &match->table, SEAT_FIRST)).s);
}
