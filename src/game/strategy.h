/* The ways a computer can choose a move. On a tie all take the left end, or the fewest piles. */
#pragma once

#include "game/rules.h"
#include "solve/table.h"

/* Who chooses a seat's moves. The numbers are indexes into STRATEGY_NAMES, whose closing NULL is
 * at STRATEGY_HUMAN. */
typedef enum {
    STRATEGY_PERFECT = 0,   /* a best move, by the table */
    STRATEGY_GREEDY = 1,    /* the most points now */
    STRATEGY_LOOKAHEAD = 2, /* the most points after the opponent's greediest reply */
    STRATEGY_PARITY = 3,    /* classic only: the richer colour, or lookahead on an odd count */
    STRATEGY_RANDOM = 4,
    STRATEGY_HUMAN = 5, /* a seat that no strategy plays */
} Strategy;
extern const char *const STRATEGY_NAMES[];

/* The name in the user's language. */
const char *strategy_title(Strategy strategy);

/* False, with the reason, if the game has no such strategy. */
bool strategy_suits(Strategy strategy, Rules rules, Text *error);

/* Only `perfect` reads the table, which may otherwise be NULL. `random` draws from the seed and the
 * count of piles gone, so undo and resume agree. */
Move strategy_choose(Strategy strategy, const Table *table, const State *state, uint64_t seed);

extern const Strategy BOTH_PERFECT[2];

/* Plays the whole row; unless a player is perfect, a table_unfilled will do. `moves`, if not NULL,
 * gets the line, with no closing NUL. */
Totals strategy_play_out(const Strategy players[2], const Table *table, uint64_t seed, char *moves);

/* What best play scores on the whole row. */
Totals strategy_best_totals(const Table *table);

/* The final lead of `seat`, when it plays `strategy` against best play. */
int64_t strategy_lead(Strategy strategy, const Table *table, Seat seat);

/* The total of every second pile of `span`, starting at `end`. */
int64_t strategy_alternate_sum(const Row *row, Span span, End end);

/* What `lookahead` maximises: the move's points, less the most that a reply can score. */
int64_t strategy_lookahead_value(const State *state, Move move);
