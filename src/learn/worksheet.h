/* A set of different rows for a class. A seed must give the same set in every release, or a key
 * would not fit its sheets. */
#pragma once

#include "game/dealer.h"

enum { WORKSHEET_PILES = 16 };

/* For worksheet_free. */
typedef struct {
    OwnedRow *rows;
    int count;
} Worksheets;

/* A longer set starts with the same rows. False with the cause. */
bool worksheet_deal(Worksheets *set, int count, const Deal *deal, Rules rules, uint64_t seed,
                    Text *error);
void worksheet_free(Worksheets *set);
