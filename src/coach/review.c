/* Judges the moves of a game, and describes its mistakes.
 *
 * Nothing about a review is stored. Each question walks through the moves with review_next, which
 * judges one move at a time by looking up the positions before and after it. */
#include "coach/review.h"

#include "coach/explain.h"

/* Judging. */

static Seat best_winner(const Round *round, const Position *position) {
    return rules_winner(round->rules, position_final_lead(position, &round->table, SEAT_FIRST));
}

Judgement review_judge(const Round *round, Position before, Move move) {
    const Table *table = &round->table;
    Position after = before;
    position_take(&after, move);
    const bool is_automatic =
        round->played_out > 0 && before.made >= round->made - round->played_out;
    return (Judgement){
        .move = before.made,
        .before = before,
        .after = after,
        .played = move,
        .loss = evaluate_loss(table, &before.state, move),
        .is_automatic = is_automatic,
        .had_choice = !is_automatic && evaluate_has_choice(table, &before.state),
        .changed_result = best_winner(round, &before) != best_winner(round, &after),
    };
}

bool review_next(const Round *round, Judgement *judgement) {
    const int move = judgement->move + 1;
    if (move >= round->made)
        return false;

    const Position before = move > 0 ? judgement->after : round_position_at(round, 0);
    *judgement = review_judge(round, before, position_move(&before, round->moves));
    return true;
}

Judgement review_losing_move(const Game *game) {
    for (Judgement judgement = REVIEW_START; review_next(&game->round, &judgement);)
        if (judgement.before.turn == game->seat && judgement.changed_result)
            return judgement;
    return REVIEW_START;
}

Judgement review_move_to_retry(const Game *game) {
    const Judgement losing = review_losing_move(game);
    if (game->purpose != PURPOSE_FREE_PLAY && losing.move >= 0)
        return losing;

    Judgement costliest = {0};
    for (Judgement judgement = REVIEW_START; review_next(&game->round, &judgement);)
        if (judgement.before.turn == game->seat && judgement.loss > costliest.loss)
            costliest = judgement;
    return costliest;
}

int64_t review_lead_over_best(const Round *round, Seat seat) {
    const Position end = round_position(round);
    return position_lead(&end, seat) - round_best_margin(round, seat);
}

bool review_next_mistake(const Game *game, Judgement *judgement) {
    while (review_next(&game->round, judgement))
        if (judgement->loss > 0 && game_player(game, judgement->before.turn) == STRATEGY_HUMAN)
            return true;
    return false;
}

bool review_seat_mattered(const Game *game) {
    return game->chose_seat && round_best_margin(&game->round, SEAT_FIRST) != 0;
}

bool review_wrong_seat(const Game *game) {
    return game->chose_seat && round_best_margin(&game->round, game->seat) < 0;
}

int review_mistake_count(const Game *game) {
    int count = review_wrong_seat(game);
    for (Judgement judgement = REVIEW_START; review_next_mistake(game, &judgement);)
        count++;
    return count;
}

Accuracy review_accuracy(const Game *game, Seat seat) {
    const Round *round = &game->round;
    const bool chose = seat == game->seat && review_seat_mattered(game);
    Accuracy accuracy = {.choices = chose, .best = chose && !review_wrong_seat(game)};

    for (Judgement judgement = REVIEW_START; review_next(round, &judgement);) {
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

bool review_throws_win(const Round *round, Move move) {
    const Position position = round_position(round);
    return best_winner(round, &position) == position.turn &&
           review_judge(round, position, move).changed_result;
}

/* Describing. */

Text review_result_text(const Game *game, int64_t finish) {
    const Seat winner = rules_winner(game->round.rules, finish);
    const Digits by = text_digits(abs_i64(finish), DIGITS_PLAIN);
    if (winner == SEAT_NEITHER)
        return text_of(_("a draw"));

    if (game_uses_names(game))
        return finish ? text_format(_("%s wins by %s"), game_name(game, winner), by.s)
                      : text_format(_("%s wins the tie"), game_name(game, winner));
    const bool won = game_player(game, winner) == STRATEGY_HUMAN;
    if (finish == 0)
        return text_of(won ? _("you win the tie") : _("you lose the tie"));
    return text_format(won ? _("you win by %s") : _("you lose by %s"), by.s);
}

Text review_result_from(const Game *game, Position position) {
    return review_result_text(game, position_final_lead(&position, &game->round.table, SEAT_FIRST));
}

/* Names the last move that changed the result, since that is the one that decided the game. */
static void add_turning_point(const Game *game, Notes *notes) {
    Judgement turn = REVIEW_START;
    for (Judgement judgement = REVIEW_START; review_next(&game->round, &judgement);)
        if (judgement.changed_result)
            turn = judgement;

    if (turn.move >= 0)
        notes_add(notes, NULL, TONE_PLAIN, _("Move %d changed the result, from \"%s\" to \"%s\"."),
                  turn.move + 1, review_result_from(game, turn.before).s,
                  review_result_from(game, turn.after).s);
    else if (!review_wrong_seat(game))
        notes_say(notes, TONE_PLAIN, _("No move changed the result."));
}

void review_summary(const Game *game, Notes *notes) {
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
    if (judgement->is_automatic)
        return _("Played out by the game.");
    if (judgement->had_choice)
        return _("The best move.");
    const State *state = &judgement->before.state;
    return state_count_moves(state) == 1 ? _("Forced.") : explain_tie(state);
}

Note *review_describe_move(const Game *game, const Judgement *judgement, Notes *notes) {
    const Position *before = &judgement->before;
    const Move best = evaluate_best_move(&game->round.table, &before->state);

    Note *note =
        notes_add(notes, NULL, judgement->loss ? TONE_BAD : TONE_PLAIN, _("Move %d, %s: %s; %s."),
                  judgement->move + 1, game_name(game, before->turn),
                  explain_move(&before->state, judgement->played).s,
                  review_result_from(game, judgement->after).s);
    note->explains = true;
    if (judgement->loss == 0)
        text_sentence(&note->text, "%s", why_no_loss(judgement));
    else
        text_sentence(&note->text, _("With %s, %s."), explain_move(&before->state, best).s,
                      review_result_from(game, *before).s);
    return note;
}

Note *review_describe_seat(const Game *game, Notes *notes) {
    const int64_t margin = round_best_margin(&game->round, SEAT_FIRST);
    Note *note =
        notes_add(notes, NULL, TONE_BAD,
                  game->seat == SEAT_FIRST
                      ? _("The first mistake is the seat: moving first, %s. Moving second, %s.")
                      : _("The first mistake is the seat: moving second, %s. Moving first, %s."),
                  review_result_text(game, margin).s, review_result_text(game, -margin).s);
    note->explains = true;
    return note;
}

bool review_prove(Proof *proof, const Game *game, int move) {
    const Round *round = &game->round;
    if (move == DECISION_NONE || !rules_are_classic(round->rules))
        return false;

    if (move == DECISION_SEAT)
        proof_of_seat(proof, &round->table);
    else if (move == DECISION_PRICE)
        proof_of_price(proof, &round->table);
    else
        proof_of_move(proof, &round->table, round_position_at(round, move).state.span);
    return true;
}

void review_explain(const Game *game, int move, Notes *notes) {
    if (move == DECISION_NONE)
        return;

    const Table *table = &game->round.table;
    const Position position = round_position_at(&game->round, max_int(move, 0));
    Note *note = notes_add(notes, _("Table"), TONE_PLAIN, "%s", "");
    note->explains = true;

    Proof proof;
    if (review_prove(&proof, game, move))
        proof_explain(&proof, table, &position, note);
    else if (move >= 0)
        explain_best_move(table, &position.state, note);
    else
        note->text = explain_meaning(table, VIEW_MARGIN, view_start(table));

    if (move >= 0 && game->mode == MODE_PLAY && position.turn != game->seat)
        note->text = text_format(_("From the computer's side: %s"), note->text.s);
}

/* The short form of a round's move; nothing if it has no such move. */
static Text step_text(const Round *round, int move) {
    if (move >= round->made)
        return text_of("");
    const Position before = round_position_at(round, move);
    return explain_step(&before.state, position_move(&before, round->moves));
}

void review_compare_lines(const Game *game, const char *label, int made, int most, Notes *notes) {
    const Round *played = &game->round;
    Round best = round_copy(played);
    round_truncate(&best, made);
    round_play_out(&best);

    const int longer = max_int(played->made, best.made);
    Text lines[2] = {{""}, {""}};
    for (int move = made; move < min_int(made + most, longer); move++) {
        const Text steps[2] = {step_text(played, move), step_text(&best, move)};
        const int width = max_int((int)strlen(steps[0].s), (int)strlen(steps[1].s));
        for (int k = 0; k < 2; k++)
            text_append(&lines[k], "%-*s ", width, steps[k].s);
    }

    const char *more = longer > made + most ? "... " : "";
    notes_add(notes, label, TONE_PLAIN, "%s%s %s", lines[0].s, more,
              review_result_from(game, round_position(played)).s);
    notes_add(notes, _("Best"), TONE_PLAIN, "%s%s %s", lines[1].s, more,
              review_result_from(game, round_position(&best)).s);
    round_free(&best);
}
