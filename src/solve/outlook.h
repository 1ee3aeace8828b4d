/* What the table of any game says of a position and its moves. */
#pragma once

#include "solve/state.h"
#include "solve/table.h"

/* The position on `span` of the table's row, and the one at which the game starts. */
State outlook_state(const Table *table, Span span, int reach);
State outlook_start(const Table *table);

/* The lead that the mover gains on the rest of the row; 0 at the end. */
SPECIALISED int64_t outlook_margin(const Table *table, const State *state) {
    if (variant_takes_ends(state->variant))
        return table_margin(table, state->span);
    return *table_front_cell(table, state->span.i, state->reach);
}

/* The lead that a move gains, and how far that falls short of the best. */
SPECIALISED int64_t outlook_value(const Table *table, const State *state, Move move) {
    const Effect effect = state_play(state, move);
    return effect.points - outlook_margin(table, &effect.next);
}

SPECIALISED int64_t outlook_loss(const Table *table, const State *state, Move move) {
    return outlook_margin(table, state) - outlook_value(table, state, move);
}

/* The first of the best moves. There must be one. */
SPECIALISED Move outlook_best(const Table *table, const State *state) {
    const int last = state_count_moves(state) - 1;
    int index = 0;
    while (index < last && outlook_loss(table, state, state_move(state, index)) > 0)
        index++;
    return state_move(state, index);
}

/* Whether some move is worse than another. */
bool outlook_has_choice(const Table *table, const State *state);

/* What best play scores on the whole row. */
Totals outlook_totals(const Table *table);
