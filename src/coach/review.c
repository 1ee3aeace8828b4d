#include "coach/review.h"

#include <string.h>

#include "base/lang.h"
#include "coach/explain.h"
#include "coach/proof.h"

static Seat best_winner(const Match *match, const Position *position) {
    return rules_winner(match->rules, position_finish(position, &match->table, SEAT_FIRST));
}

Judgement review_judge(const Match *match, Position before, Move move) {
    const Table *table = &match->table;
    Position after = before;
    position_take(&after, move);

    return (Judgement){
        .move = before.made,
        .before = before,
        .played = move,
        .loss = outlook_loss(table, &before.state, move),
        .had_choice = outlook_has_choice(table, &before.state),
        .changed_result = best_winner(match, &before) != best_winner(match, &after),
    };
}

bool review_next(const Match *match, Judgement *judgement) {
    const int move = judgement->move + 1;
    if (move >= match->made)
        return false;

    Position position = move > 0 ? judgement->before : match_position_at(match, 0);
    if (move > 0)
        position_take(&position, judgement->played);
    *judgement = review_judge(match, position, position_move(&position, match->moves));
    return true;
}

Judgement review_costliest(const Match *match, Seat seat) {
    Judgement costliest = {0};
    for (Judgement judgement = REVIEW_START; review_next(match, &judgement);)
        if (judgement.before.turn == seat && judgement.loss > costliest.loss)
            costliest = judgement;
    return costliest;
}

Judgement review_fatal(const Game *game) {
    for (Judgement judgement = REVIEW_START; review_next(&game->match, &judgement);)
        if (judgement.before.turn == game->seat && judgement.changed_result)
            return judgement;
    return REVIEW_START;
}

Judgement review_culprit(const Game *game) {
    const Judgement fatal = review_fatal(game);
    return game->path != PATH_OFF && fatal.move >= 0 ? fatal
                                                     : review_costliest(&game->match, game->seat);
}

int64_t review_lead_over_par(const Match *match, Seat seat) {
    const Position end = match_position(match);
    return position_lead(&end, seat) - match_par(match, seat);
}

bool review_next_mistake(const Game *game, Judgement *judgement) {
    while (review_next(&game->match, judgement))
        if (judgement->loss > 0 && game_player(game, judgement->before.turn) == STRATEGY_HUMAN)
            return true;
    return false;
}

bool review_seat_mattered(const Game *game) {
    return game->chose_seat && match_par(&game->match, SEAT_FIRST) != 0;
}

bool review_wrong_seat(const Game *game) {
    return game->chose_seat && match_par(&game->match, game->seat) < 0;
}

int review_mistake_count(const Game *game) {
    int count = review_wrong_seat(game);
    for (Judgement judgement = REVIEW_START; review_next_mistake(game, &judgement);)
        count++;
    return count;
}

Accuracy review_accuracy(const Game *game, Seat seat) {
    const Match *match = &game->match;
    const bool chose = seat == game->seat && review_seat_mattered(game);
    Accuracy accuracy = {.choices = chose, .best = chose && !review_wrong_seat(game)};

    for (Judgement judgement = REVIEW_START; review_next(match, &judgement);) {
        const bool counts = judgement.before.turn == seat && judgement.had_choice;
        accuracy.choices += counts;
        accuracy.best += counts && judgement.loss == 0;
    }
    return accuracy;
}

int review_percent(Accuracy accuracy) {
    if (accuracy.best == accuracy.choices)
        return 100;
    const int64_t rounded =
        (INT64_C(100) * accuracy.best + accuracy.choices / 2) / accuracy.choices;
    return min_int(99, (int)rounded);
}

bool review_throws_win(const Match *match, Move move) {
    const Position position = match_position(match);
    return best_winner(match, &position) == position.turn &&
           review_judge(match, position, move).changed_result;
}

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
