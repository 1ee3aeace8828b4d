#include "coach/review.h"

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
