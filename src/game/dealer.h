/* Deals rows. By default the computer plays perfectly, so it is the row that sets the difficulty.
 * At a graded level the player can win, but not by the simpler ways to play; dealer.c has the
 * details.
 *
 * A seed must give the same row in every release: change nothing that affects the draws. */
#pragma once

#include "game/rules.h"

/* The five graded levels are a scale, easiest first. LEVEL_RANDOM is outside it, and accepts any
 * row. The numbers are also indexes, as into LEVEL_NAMES, which ends with NULL. */
typedef enum {
    LEVEL_EASY = 0,
    LEVEL_MEDIUM = 1,
    LEVEL_HARD = 2,
    LEVEL_EXPERT = 3,
    LEVEL_MASTER = 4,
    LEVEL_RANDOM = 5,
} Level;
extern const char *const LEVEL_NAMES[];

static inline bool level_is_expert_or_master(Level level) {
    return level == LEVEL_EXPERT || level == LEVEL_MASTER;
}

/* The kind of row that is wanted. */
typedef struct {
    Level level;
    Seat for_seat; /* the one that can win it; SEAT_NEITHER if the player is to find out which */
    int piles;     /* 0: the level's own count */
    bool has_range;
    int64_t low, high;
} Deal;

/* Deals a row, for row_free. False, with the reason, when the request cannot be met. */
bool dealer_deal(const Deal *deal, Rules rules, uint64_t seed, Row *row, Text *error);

/* False, with the reason, if the game of `rules` has no such level. */
bool dealer_has_level(Level level, Rules rules, Text *error);

/* How many piles it deals. */
int dealer_count(const Deal *deal, Rules rules);

/* Whether the second seat has to take a row graded for the first, as the count must be even. */
bool dealer_deals_for_first(const Deal *deal, Rules rules);

/* Reads a range such as 1..20 into `deal`. False with the cause. */
bool dealer_read_range(const char *text, Deal *deal, Text *error);
