/* What two people carry from one round to the next: the earlier rounds of a match (the best of
 * several rows) or else a running score, and whose turn it is to bid. This is only the data. Every
 * Game holds a Match, and hotseat.h has the rules that use both. */
#pragma once

#include "game/round.h"

enum { LONGEST_MATCH = 99 };

/* Rounds won, by person, not by seat: the first name, then the other. */
typedef struct {
    int wins[2], draws;
} Score;

/* A round that is over. It keeps no table. */
typedef struct {
    Round round;
    Seat seat; /* of the first name */
} PlayedRound;

/* All zeros is a single round with no bidding. */
typedef struct {
    int best_of;          /* 0 outside a match */
    PlayedRound *earlier; /* the match's rounds before this one */
    int earlier_count, earlier_capacity;
    Score carried; /* outside a match, the score before this game */

    bool bids;   /* each round begins with a price for moving first */
    int bidder;  /* the person who names this row's price */
    bool priced; /* they have named it */
} Match;

/* Counts a round that `winner` won, in which the first name had `seat`. */
void score_add(Score *score, Seat winner, Seat seat);
int score_rows(Score score);

/* Whether a match ends at this score: all its rounds are played, or the rest cannot matter. */
bool score_decides(Score score, int best_of);

/* Moves `round` into the match's earlier rounds, and frees its table. */
void match_add(Match *match, Round *round, Seat seat);

/* The score of the earlier rounds. */
Score match_score(const Match *match);

void match_free(Match *match);
