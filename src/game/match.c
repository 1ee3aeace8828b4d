#include "game/match.h"

#include <stdlib.h>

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

bool series_add(Series *series, Match *match, Seat seat) {
    PlayedRow *rows = realloc(series->earlier, (size_t)(series->earlier_count + 1) * sizeof *rows);
    if (!rows)
        return false;

    table_free(&match->table);
    series->earlier = rows;
    rows[series->earlier_count++] = (PlayedRow){*match, seat};
    *match = (Match){0};
    return true;
}

Score series_score(const Series *series) {
    Score score = {0};
    for (int k = 0; k < series->earlier_count; k++)
        score_add(&score, match_winner(&series->earlier[k].match), series->earlier[k].seat);
    return score;
}

void series_free(Series *series) {
    for (int k = 0; k < series->earlier_count; k++)
        match_free(&series->earlier[k].match);
    free(series->earlier);
    series->earlier = NULL;
    series->earlier_count = 0;
}
