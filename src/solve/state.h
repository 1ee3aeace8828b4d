/* A position of any of the games, and its moves. It is inline, as the dealer plays many thousands
 * of rows out. */
#pragma once

#include "solve/variant.h"

/* So many piles from one end. All zeros is no move. */
typedef struct {
    End end;
    int count;
} Move;

/* All that the rest of a game depends on. */
typedef struct {
    const Variant *variant;
    Row row;
    Span span;
    int reach;   /* Stone Game II's M; 1 in the others */
    int64_t sum; /* of `span` */
} State;

/* What a move does. */
typedef struct {
    Span taken;
    int64_t sum; /* of `taken` */
    int64_t points;
    State next;
} Effect;

/* The two scores at the end of a game. */
typedef struct {
    int64_t first, second;
} Totals;

static inline Move move_of_end(End end) {
    return (Move){end, 1};
}

static inline Move move_of_count(int count) {
    return (Move){END_LEFT, count};
}

static inline bool move_equal(Move a, Move b) {
    return a.end == b.end && a.count == b.count;
}

/* The piles that a move takes from `span`. */
static inline Span move_piles(Move move, Span span) {
    return move.end == END_LEFT ? (Span){span.i, span.i + move.count - 1}
                                : (Span){span.j - move.count + 1, span.j};
}

/* What it leaves. */
static inline Span move_rest(Move move, Span span) {
    return move.end == END_LEFT ? (Span){span.i + move.count, span.j}
                                : (Span){span.i, span.j - move.count};
}

static inline State state_start(const Variant *variant, const Row *row) {
    return (State){variant, *row, row_span(row), 1, row_sum(row)};
}

/* How many piles have been taken. */
static inline int state_gone(const State *state) {
    return state->row.count - span_length(state->span);
}

/* 0 when the game is over. The last pile counts as left. */
static inline int state_count_moves(const State *state) {
    const int most = state->variant->most ? state->variant->most(state->reach) : 2;
    return min_int(most, span_length(state->span));
}

/* The moves by index, in the order that settles ties: the left end, or the fewest piles, first. */
static inline Move state_move(const State *state, int index) {
    if (variant_takes_ends(state->variant))
        return move_of_end(index ? END_RIGHT : END_LEFT);
    return move_of_count(index + 1);
}

static inline bool state_allows(const State *state, Move move) {
    if (variant_takes_ends(state->variant))
        return move.count == 1 && span_length(state->span) > 0;
    return move.end == END_LEFT && move.count >= 1 && move.count <= state_count_moves(state);
}

SPECIALISED Effect state_play(const State *state, Move move) {
    const Variant *variant = state->variant;
    Effect effect = {.taken = move_piles(move, state->span), .next = *state};
    for (int k = effect.taken.i; k <= effect.taken.j; k++)
        effect.sum += state->row.piles[k];

    effect.next.span = move_rest(move, state->span);
    effect.next.sum -= effect.sum;
    if (variant->next_reach)
        effect.next.reach = variant->next_reach(state->reach, move.count);
    effect.points = variant->points ? variant->points(effect.sum, effect.next.sum) : effect.sum;
    return effect;
}

/* For a game whose totals add up to the row's `sum`. */
static inline Totals totals_of_margin(int64_t sum, int64_t margin) {
    const int64_t first = (sum + margin) / 2;
    return (Totals){first, first - margin};
}

static inline int64_t totals_margin(Totals totals) {
    return totals.first - totals.second;
}
