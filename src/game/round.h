/* A Round is the play on one row: the row, its rules, a list of moves and a place in that list.
 *
 * Whose turn it is, the scores and the winner are not stored. They are found by replaying the moves
 * into a Position. So undo, redo and stepping through a demo all just move the place in the list. A
 * Round does not know who is playing: a Game adds that.
 *
 * A round is "solved" once it has its table. Anything about best play needs that, but listing past
 * games does not, so it is built on demand. */
#pragma once

#include "game/strategy.h"

/* Where some moves have led. */
typedef struct {
    State state;
    int made;          /* how many moves */
    int64_t scores[2]; /* by seat */
    Seat turn;
} Position;

typedef struct {
    Row row;     /* a copy of its own */
    Table table; /* all zeros until the round is solved */
    Rules rules;
    int64_t price;  /* of moving first, which comes off that seat's score */
    char *moves;    /* a line (see solve/state.h); moves after the first `made` can be redone */
    int made, gone; /* the moves made, and the piles that they took; round_seek sets both */
    int played_out; /* how many of the last moves round_play_out made, rather than a player */
} Round;

/* The position after the first `count` of `moves` on the round's row, with no price. */
Position position_after(const Round *round, const char *moves, int count);
void position_take(Position *position, Move move);

/* The move that a line makes there; none if the line has ended. */
Move position_move(const Position *position, const char *moves);

/* The score of `seat` less that of the other, so far. */
int64_t position_lead(const Position *position, Seat seat);

/* The final lead of `seat` if both play best from here. */
int64_t position_final_lead(const Position *position, const Table *table, Seat seat);

/* False, with the cause, for a row that is too long for a table or against the rules. */
bool round_allows(const Row *row, Rules rules, Text *error);

/* Copies the row and builds its table, for round_free. False, with the cause, as above or when
 * memory runs out. */
bool round_init(Round *round, const Row *row, Rules rules, Text *error);

/* The same without the table, which the moves, the scores and the winner do not need. */
bool round_init_unsolved(Round *round, const Row *row, Rules rules, Text *error);

/* Builds the table if there is none yet. False when memory runs out. */
bool round_solve(Round *round, Text *error);

/* A copy with the moves made so far, for round_free. It shares the table, if there is one. */
Round round_copy(const Round *round);

void round_free(Round *round);

/* The position after `made` of its moves, or as it stands. The price is in the scores. */
Position round_position_at(const Round *round, int made);
Position round_position(const Round *round);
bool round_is_over(const Round *round);

/* The piles in play, and the cell of the table that is for them. */
Span round_remaining(const Round *round);
Span round_cell(const Round *round);

static inline const Variant *round_variant(const Round *round) {
    return rules_variant(round->rules);
}

/* The best possible margin of `seat` from the start, after the price; and the price that would
 * make it 0. */
int64_t round_best_margin(const Round *round, Seat seat);
int64_t round_fair_price(const Round *round);

/* The winner of a round that is over. */
Seat round_winner(const Round *round);

/* Makes a move and forgets those that could be redone. The last pile counts as left. */
void round_take(Round *round, Move move);

/* Makes the moves of a text that line_print has written, as far as they are legal, and returns
 * where it stopped. */
const char *round_replay(Round *round, const char *text);

/* Goes to the position after `made` of its moves. */
void round_seek(Round *round, int made);

/* Goes back to the position after `made` moves, forgetting the later ones. */
void round_truncate(Round *round, int made);

/* Finishes a solved round with best play for both sides. */
void round_play_out(Round *round);
