/* What two people carry from row to row: a match or a running score, and whose turn it is to bid.
 */
#pragma once

#include "game/round.h"

enum { LONGEST_MATCH = 99 };

/* Rows won by person, not by seat: the first name, then the other. */
typedef struct {
    int wins[2], draws;
} Score;

/* A row that is over. It keeps no table. */
typedef struct {
    Round round;
    Seat seat; /* of the first name */
} PlayedRound;

/* All zeros is a single row with no bidding. */
typedef struct {
    int best_of;          /* 0 outside a match */
    PlayedRound *earlier; /* the match's rows before this one */
    int earlier_count;
    Score carried; /* outside a match, the score before this game */

    bool bids;
    int bidder;  /* the person who names this row's price */
    bool priced; /* they have named it */
} Match;

/* Counts a row that `winner` won, in which the first name had `seat`. */
void score_add(Score *score, Seat winner, Seat seat);
int score_rows(Score score);

/* Whether a match of `best_of` rows ends at this score: all are played, or the rest cannot matter.
 */
bool score_decides(Score score, int best_of);

/* Takes over `round`, and drops its table. */
void match_add(Match *match, Round *round, Seat seat);

/* The score of the earlier rows. */
Score match_score(const Match *match);

void match_free(Match *match);
