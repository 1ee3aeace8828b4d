/* Rules of thumb: what a player can do without working the row out. */
#pragma once

#include "game/rules.h"
#include "solve/table.h"

/* The first few are those that anyone would try. The rest take some search, or some fusing. */
enum { THUMB_COMMON = 9, THUMB_COUNT = 13 };

/* How many of them, in a fixed order, fail before one wins from `seat` against best play, with
 * either end taken on a tie. THUMB_COUNT if none wins. */
int thumb_count_failures(const Table *table, Rules rules, Seat seat);
