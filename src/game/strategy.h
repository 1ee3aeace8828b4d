/* The ways a computer can choose an end. All take the left on a tie. */
#pragma once

#include "solve/table.h"

/* Who chooses a seat's moves. */
typedef enum {
    STRATEGY_PERFECT,
    STRATEGY_GREEDY,
    STRATEGY_LOOKAHEAD,
    STRATEGY_PARITY,
    STRATEGY_RANDOM,
    STRATEGY_HUMAN, /* a seat that no strategy plays; it has no name */
} Strategy;
extern const char *const STRATEGY_NAMES[];

/* The name in the user's language. */
const char *strategy_title(Strategy strategy);

/* Only `perfect` reads the table's cells; for the others a Table with just its row will do.
 * `random` draws from the seed and the move's number, so undo and resume agree. */
End strategy_choose(Strategy strategy, const Table *table, Span span, uint64_t seed);

/* Plays the whole row and returns the first seat's lead. `moves`, if not NULL, gets a letter a
 * pile. */
int64_t strategy_play_out(const Strategy players[2], const Table *table, uint64_t seed,
                          char *moves);

/* The total of every second pile of `span`, starting at `end`. */
int64_t strategy_alternate_sum(const Row *row, Span span, End end);

/* What `lookahead` maximises: the pile, less the larger end that it leaves. */
int64_t strategy_lookahead_value(const Row *row, Span span, End end);
