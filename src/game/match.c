/* The score of a match.
 *
 * A match keeps its earlier rounds whole, and its score is counted from them when it is needed. */
#include "game/match.h"

void score_add(Score *score, Seat winner, Seat seat) {
    if (winner == SEAT_NEITHER)
        score->draws++;
    else
        score->wins[winner != seat]++;
}

int score_rows(Score score) {
    return score.wins[0] + score.wins[1] + score.draws;
}

bool score_decides(Score score, int best_of) {
    const int left = best_of - score_rows(score);
    return left <= 0 || abs(score.wins[0] - score.wins[1]) > left;
}

void match_add(Match *match, Round *round, Seat seat) {
    table_free(&round->table);
    match->earlier = array_grow(match->earlier, &match->earlier_capacity, match->earlier_count + 1,
                                sizeof(PlayedRound));
    match->earlier[match->earlier_count++] = (PlayedRound){*round, seat};
    *round = (Round){0};
}

Score match_score(const Match *match) {
    Score score = {0};
    for (int k = 0; k < match->earlier_count; k++)
        score_add(&score, round_winner(&match->earlier[k].round), match->earlier[k].seat);
    return score;
}

void match_free(Match *match) {
    for (int k = 0; k < match->earlier_count; k++)
        round_free(&match->earlier[k].round);
    free(match->earlier);
    match->earlier = NULL;
    match->earlier_count = match->earlier_capacity = 0;
}
