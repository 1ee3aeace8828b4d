/* The state of a review.
 *
 * Keeps a copy of the game, cut at the present step, on which moves are tried. */
#include "session/game_review.h"

#include "coach/commentary.h"

static int moves_before(const GameReview *review) {
    return max_int(review->step - 1, 0);
}

bool game_review_init(GameReview *review, const Game *whole, int index, Text *error) {
    *review = (GameReview){.whole = whole};
    if (!hotseat_game_after_round(&review->game, whole, index, error))
        return false;

    review->shown = game_copy(&review->game);
    aids_start(&review->aids, &review->shown.round);
    if (game_awaits_seat(&review->game)) /* so that its moves can be tried */
        review->shown.seat = SEAT_FIRST;
    game_review_go(review, 0);
    return true;
}

void game_review_free(GameReview *review) {
    game_free(&review->shown);
    game_free(&review->game);
}

int game_review_last_step(const GameReview *review) {
    return review->game.round.made + 1;
}

void game_review_go(GameReview *review, int step) {
    Round *shown = &review->shown.round;
    review->step = step;
    const char *moves = review->game.round.moves;
    memcpy(shown->moves, moves, strlen(moves) + 1);
    round_truncate(shown, moves_before(review));
    aids_forget_remark(&review->aids);
}

bool game_review_is_trying(const GameReview *review) {
    return review->shown.round.made > moves_before(review);
}

bool game_review_allows(const GameReview *review, Request request) {
    if (request_is_move(request))
        return request != REQUEST_MARK && request_fits_round(&review->shown.round, request);
    if (request == REQUEST_UNDO)
        return game_review_is_trying(review);
    if (request == REQUEST_MISTAKES)
        return review_mistake_count(&review->game) > 0;
    return aids_allows(&review->aids, request);
}

void game_review_perform(GameReview *review, Request request) {
    Round *shown = &review->shown.round;
    if (request == REQUEST_MISTAKES || !game_review_allows(review, request))
        return;

    aids_forget_remark(&review->aids);
    if (request == REQUEST_UNDO)
        round_truncate(shown, shown->made - 1);
    else if (request_is_move(request))
        round_take(shown, request_move(request, 1));
    else
        aids_perform(&review->aids, request);
}

bool game_review_take(GameReview *review, int64_t count, Text *error) {
    if (!request_check_count(&review->shown.round, count, error))
        return false;
    aids_forget_remark(&review->aids);
    round_take(&review->shown.round, move_of_count((int)count));
    return true;
}

/* The game in which the move that is being judged was made. */
static const Game *line_of(const GameReview *review) {
    return game_review_is_trying(review) ? &review->shown : &review->game;
}

bool game_review_judge(const GameReview *review, Judgement *judgement) {
    const Round *round = &line_of(review)->round;
    const int move = game_review_is_trying(review) ? round->made - 1 : review->step - 1;
    if (move < 0 || move >= round->made)
        return false;

    const Position before = round_position_at(round, move);
    *judgement = review_judge(round, before, position_move(&before, round->moves));
    return true;
}

static bool shows_wrong_seat(const GameReview *review) {
    return review->step == 0 && !game_review_is_trying(review) && review_wrong_seat(&review->game);
}

/* The mistake that is on show, or DECISION_NONE. An aid takes the proof's place, so that the player
 * can work it out. */
static int explained_move(const GameReview *review) {
    Judgement judgement;
    if (aids_are_on(&review->aids))
        return DECISION_NONE;
    if (game_review_judge(review, &judgement) && judgement.loss > 0)
        return judgement.move;
    return shows_wrong_seat(review) ? DECISION_SEAT : DECISION_NONE;
}

bool game_review_proof(const GameReview *review, Proof *proof) {
    return review_prove(proof, line_of(review), explained_move(review));
}

void game_review_notes(const GameReview *review, int most_moves, bool in_words, Notes *notes) {
    const Game *game = &review->game;
    Judgement judgement;
    const bool sums_up = !game_review_judge(review, &judgement);
    if (!sums_up)
        review_describe_move(line_of(review), &judgement, notes);
    else if (most_moves > 0 || !shows_wrong_seat(review))
        commentary_summary(game, notes);
    if (sums_up && hotseat_is_match(game))
        commentary_standing(review->whole, notes);
    if (shows_wrong_seat(review))
        review_describe_seat(game, notes);
    review_explain(line_of(review), explained_move(review), notes);

    const AidsAudience audience = {.choosing_seat = shows_wrong_seat(review), .in_words = in_words};
    aids_notes(&review->aids, audience, notes);

    /* At the end there is nothing ahead, so the whole game is shown again. */
    const bool at_end = round_is_over(&game->round) && moves_before(review) == game->round.made;
    const char *label = game_review_is_trying(review) ? _("Tried") : _("Played");
    if (most_moves > 0 && !aids_are_on(&review->aids))
        review_compare_lines(line_of(review), label, at_end ? 0 : moves_before(review), most_moves,
                             notes);
}
