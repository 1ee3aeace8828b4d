/* A match is a row, its rules, a list of moves and a place in that list. The rest is derived. */
#pragma once

#include "game/rules.h"
#include "game/strategy.h"
#include "solve/state.h"

/* Where some moves have led. */
typedef struct {
    State state;
    int made; /* moves */
    int64_t scores[2];
    Seat turn;
} Position;

/* The moves on one row, whoever makes them. */
typedef struct {
    OwnedRow piles;
    Row row;     /* the view of `piles` */
    Table table; /* all zeros until the match is solved */
    Rules rules;
    int64_t price;  /* of moving first, which comes off that seat's score */
    char *moves;    /* a line; those from `made` on can be redone */
    int made, gone; /* the moves made, and the piles that they took; match_go sets both */
} Match;

/* The position after the first `count` of `moves` on the match's row, with no price. */
Position position_after(const Match *match, const char *moves, int count);
void position_take(Position *position, Move move);

/* The move that a line makes there; none if the line has ended. */
Move position_move(const Position *position, const char *moves);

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

/* The piles in play, and the cell of the table that is for them. */
Span match_live(const Match *match);
Span match_cell(const Match *match);

static inline const Variant *match_variant(const Match *match) {
    return rules_variant(match->rules);
}

/* The final lead of `seat` with best play, and the price at which that is 0. */
int64_t match_par(const Match *match, Seat seat);
int64_t match_fair_price(const Match *match);

/* The winner of a match that is over. */
Seat match_winner(const Match *match);

/* Makes a move and forgets those that could be redone. The last pile counts as left. */
void match_take(Match *match, Move move);

/* Makes the moves of a text that line_print has written, as far as they are legal, and returns
 * where it stopped. */
const char *match_replay(Match *match, const char *text);

/* Goes to the position after `made` of its moves. */
void match_go(Match *match, int made);

/* Goes back to the position after `made` moves, forgetting the later ones. */
void match_cut(Match *match, int made);
