/* A match is a row, its rules, a list of moves and a place in that list. The rest is derived. */
#pragma once

#include "game/rules.h"
#include "game/strategy.h"

/* Where some moves have led. */
typedef struct {
    Span span;
    int64_t scores[2];
    Seat turn;
} Position;

/* The moves on one row, whoever makes them. */
typedef struct {
    OwnedRow piles;
    Row row;     /* the view of `piles` */
    Table table; /* all zeros until the match is solved */
    Rules rules;
    int64_t price; /* of moving first, which comes off that seat's score */
    char *moves;   /* a string of L and R; those from `made` on can be redone */
    int made;
} Match;

/* The position after the first `count` of `moves`. */
Position position_after(const Row *row, const char *moves, int count);
void position_take(Position *position, const Row *row, End end);
int64_t position_lead(const Position *position, Seat seat);

/* The final lead of `seat` if both play best from here. */
int64_t position_finish(const Position *position, const Table *table, Seat seat);

/* False, with the cause, for a row that is too long for a table or against the rules. */
bool match_allows(const Row *row, Rules rules, Text *error);

/* Copies the row and builds its table, for match_free. False, with the cause, as above or when
 * memory runs out. */
bool match_init(Match *match, const Row *row, Rules rules, Text *error);

/* The same without the table, which the moves, the scores and the winner do not need. */
bool match_init_unsolved(Match *match, const Row *row, Rules rules, Text *error);

/* Builds the table if there is none yet. False when memory runs out. */
bool match_solve(Match *match, Text *error);

/* Gives an unsolved match the table of a row in which its own starts at pile `first`. */
void match_share_table(Match *match, const Table *whole, int first);

/* The moves made so far, sharing the table if there is one. False when memory runs out. */
bool match_copy(Match *copy, const Match *match, Text *error);

void match_free(Match *match);

/* The position after `made` of its moves, or as it stands. The price is in the scores. */
Position match_position_at(const Match *match, int made);
Position match_position(const Match *match);
bool match_is_over(const Match *match);

/* The final lead of `seat` with best play, and the price at which that is 0. */
int64_t match_par(const Match *match, Seat seat);
int64_t match_fair_price(const Match *match);

/* The winner of a match that is over. */
Seat match_winner(const Match *match);

/* Makes a move and forgets those that could be redone. The last pile counts as left. */
void match_take(Match *match, End end);

/* Goes back to the position after `made` moves, forgetting the later ones. */
void match_cut(Match *match, int made);
