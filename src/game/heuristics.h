/* Heuristics: simple ways to pick an end in the classic game without solving the row. A row on
 * which they all fail is a hard one, which is how the dealer finds rows for expert and master. */
#pragma once

#include "game/rules.h"
#include "solve/table.h"

/* The common ones come first: anyone would try them. The rest take some search, or some fusing. */
enum { COMMON_HEURISTICS = 9, HEURISTIC_COUNT = 13 };

/* Plays each in turn from `seat` against best play, and returns how many fail before one wins; that
 * is HEURISTIC_COUNT if none does. One that rates both ends alike is tried with either choice. */
int heuristics_count_failures(const Table *table, Rules rules, Seat seat);

/* The final lead of `seat` in any game, when it always makes the same move against best play. Moves
 * are numbered from 1: by their count of piles, or left and then right. If it `finishes`, it also
 * takes all the rest as soon as that is allowed. */
int64_t heuristics_fixed_move_lead(const Table *table, Seat seat, int number, bool finishes);
