/* What all the games have in common: their definitions, positions and moves.
 *
 * In every game, the margin of a position is the best, over its moves, of the move's points less
 * the margin of the position that it leaves. So a game only has to say what a move takes and
 * scores. A Variant says that, and everything else works from a State without knowing which game
 * it is. The functions are inline because the dealer plays out many thousands of rows. */
#pragma once

#include "base/row.h"

/* Defined in solve/table.h. */
typedef struct Table Table;

enum { LEVELS_WITH_COUNTS = 3 };

/* The definition of one game. Each has a file in games/, and game/rules.c lists them. A move takes
 * one pile from either end and scores it, unless the optional functions say otherwise. "Reach" is
 * Stone Game II's M, which limits how many piles a move may take; in other games it stays 1. */
typedef struct {
    /* Untranslated. The short name goes in titles, and is NULL for the classic game. */
    const char *title, *short_name, *rules;
    const char *meaning, *base_case, *formula; /* of its table */

    int limit;                      /* the most piles that its table takes */
    int counts[LEVELS_WITH_COUNTS]; /* the piles dealt at easy, medium and hard; zeros for no levels
                                     */
    int64_t lowest;                 /* of a dealt pile */

    /* Optional: a move takes from 1 to this many piles from the front. */
    int (*most)(int reach);
    /* Optional: the reach after a move, and the first pile at which a reach can occur. */
    int (*next_reach)(int reach, int taken);
    int (*first_pile)(int reach);
    /* Optional: the points for a move, from the sums of the piles taken and of those left. */
    int64_t (*points)(int64_t taken, int64_t left);

    void (*fill)(const Table *table); /* computes every cell */
} Variant;

extern const Variant GAME_CLASSIC, GAME_II, GAME_III, GAME_VII;

static inline bool variant_takes_ends(const Variant *variant) {
    return !variant->most;
}

/* Whether the two totals add up to the row. */
static inline bool variant_scores_taken_piles(const Variant *variant) {
    return !variant->points;
}

static inline bool variant_has_levels(const Variant *variant) {
    return variant->counts[0] > 0;
}

/* Whether a position can start at `pile` with `reach`. */
static inline bool variant_can_reach(const Variant *variant, int pile, int reach) {
    return reach == 1 || (variant->first_pile && variant->first_pile(reach) <= pile);
}

/* How many reaches can occur before pile `piles`. */
static inline int variant_count_reaches(const Variant *variant, int piles) {
    int count = 1;
    while (variant_can_reach(variant, piles - 1, count + 1))
        count++;
    return count;
}

/* Positions and moves. */

/* A move takes `count` piles from one end. All zeros is no move. */
typedef struct {
    End end;
    int count;
} Move;

/* All that the rest of a game depends on. */
typedef struct {
    const Variant *variant;
    Row row;
    Span span; /* the piles that are left */
    int reach;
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
static inline int state_piles_taken(const State *state) {
    return state->row.count - span_length(state->span);
}

/* 0 when the game is over. A last pile gives one move, not two, and counts as the left end. */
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

static inline Effect state_play(const State *state, Move move) {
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

/* Lines of moves.
 *
 * A line is a string with a letter for each pile taken: L or R where a move begins, and + for each
 * further pile of that move. "L++L" takes three piles and then one. So the move made in a position
 * is found at the count of piles taken so far, which is not always the number of the move. */

/* The move that begins at `letters`; none at the end of the line. */
Move line_move(const char *letters);

/* Writes a move there, with no NUL after it. */
void line_put(char *letters, Move move);

int line_count_moves(const char *line);

/* How many piles the first `moves` moves take. */
int line_count_piles(const char *line, int moves);

/* Whether two lines begin with the same `moves` moves. Both must have as many. */
bool line_agrees(const char *line, const char *other, int moves);

/* Prints the moves of the first `piles` letters: as LRL, or as counts with `separator` between. */
void line_print(FILE *file, const Variant *variant, const char *line, int piles, char separator);

/* Reads the next move of such a text, and moves past it. False if no move is there. */
bool line_scan(const char **text, const Variant *variant, Move *move);
