/* A match is a row, two seats, a list of moves and a place in that list. The rest is derived. */
#pragma once

#include "game/rules.h"
#include "game/strategy.h"

typedef struct {
    Span span;
    int64_t scores[2];
    Seat turn;
} Position;

typedef struct {
    OwnedRow piles;
    Row row; /* the view of `piles` */
    Table table;
    Rules rules;
    uint64_t seed;
    Strategy players[2];
    char *moves; /* a string of L and R; those from `made` on can be redone */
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
 * memory runs out. Both seats start as humans. */
bool match_init(Match *match, const Row *row, Rules rules, Text *error);
void match_free(Match *match);

Position match_position(const Match *match);
bool match_is_over(const Match *match);
bool match_awaits_computer(const Match *match);
int64_t match_par(const Match *match, Seat seat);

/* The winner of a match that is over. */
Seat match_winner(const Match *match);

/* Makes a move and forgets those that could be redone. The last pile counts as left. */
void match_take(Match *match, End end);
void match_play_computer(Match *match);

/* Goes back to the start, or to the position after `made` moves, forgetting the later ones. */
void match_cut(Match *match, int made);

/* Undo and redo stop at a human's turn. */
bool match_can_undo(const Match *match);
bool match_can_redo(const Match *match);
void match_undo(Match *match);
void match_redo(Match *match);
