/* The seam between the games and all that they share. In each, a position's margin is the best of
 * (the points for a move - the margin of what it leaves), so a game is little more than its moves.
 */
#pragma once

#include "row/row.h"

/* Defined in solve/table.h. */
typedef struct Table Table;

enum { GRADED_LEVELS = 3 };

/* One game. A move takes one pile from either end, unless `most` is given. */
typedef struct {
    /* Untranslated. The short name goes in titles, and is NULL for the classic game. */
    const char *title, *short_name, *rules;
    const char *meaning, *base_case, *formula; /* of its table */

    int limit;                 /* the most piles that its table takes */
    int counts[GRADED_LEVELS]; /* the piles dealt at easy, medium and hard; zeros for no levels */
    int64_t lowest;            /* of a dealt pile */

    /* A move takes from 1 to so many piles from the front. */
    int (*most)(int reach);
    /* Where a move changes the reach: what to, and the first pile at which a reach can occur. */
    int (*next_reach)(int reach, int taken);
    int (*first_pile)(int reach);
    /* Where a move does not score what it takes: its points, from the sums taken and left. */
    int64_t (*points)(int64_t taken, int64_t left);

    void (*fill)(const Table *table);
} Variant;

/* Each has a file of its own. */
extern const Variant GAME_CLASSIC, GAME_II, GAME_III, GAME_VII;

static inline bool variant_takes_ends(const Variant *variant) {
    return !variant->most;
}

/* Whether the two totals add up to the row. */
static inline bool variant_shares_out(const Variant *variant) {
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
