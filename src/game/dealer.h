/* Deals rows. The computer stays perfect, so the row is what sets the difficulty.
 * A seed must give the same row in every release: change nothing that affects the draws. */
#pragma once

#include "game/rules.h"

typedef enum { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_RANDOM } Level;
extern const char *const LEVEL_NAMES[];

enum { GRADED_LIMIT = 100 };

typedef struct {
    Level level;
    Rules rules;
    Seat seat; /* SEAT_NEITHER: the player chooses after seeing the row */
    int piles; /* 0: the level's own count */
    bool has_range;
    int64_t low, high;
    uint64_t seed;
} Deal;

/* Deals a row, for owned_row_free. False, with the reason, when the request cannot be met. */
bool dealer_deal(const Deal *deal, OwnedRow *row, Text *error);

/* Whether the second seat has to take a row graded for the first, as the count must be even. */
bool dealer_deals_for_first(const Deal *deal);
