/* A solved row, put into words for a person. */
#pragma once

#include "coach/notes.h"
#include "game/round.h"

/* Who wins, and by how much. `margin` is the first player's. */
Text summary_winner(Rules rules, int64_t margin);

/* "L5 R5 R4 L3", or the counts of piles, with the middle of a long line left out. */
Text summary_line(const Variant *variant, const Row *row, const char *moves);

/* "first 9, second 8 (margin +1)". */
Text summary_totals(Totals totals);

/* The totals, the opening moves, the best line if `moves` is not NULL, and what greedy gets. The
 * classic game's table may be unfilled. False when memory runs out. */
bool summary_of_solution(const Table *table, Totals totals, const char *moves, Notes *notes);

/* The same for a game that two strategies played. */
bool summary_of_game(const Table *table, const Strategy players[2], Totals totals,
                     const char *moves, Notes *notes);
