/* Rules of thumb: what a player can do without working the row out. */
#pragma once

#include "game/rules.h"
#include "solve/table.h"

/* The first few are those that anyone would try. The rest take some search, or some fusing. */
enum { COMMON_HEURISTICS = 9, HEURISTIC_COUNT = 13 };

/* How many of them, in a fixed order, fail before one wins from `seat` against best play, with
 * either end taken on a tie. HEURISTIC_COUNT if none wins. */
int heuristics_count_failures(const Table *table, Rules rules, Seat seat);
