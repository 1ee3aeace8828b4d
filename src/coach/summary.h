/* A whole row's result in words: who wins, the totals and the line of moves. It is what `stonegame
 * solve` prints for a person. */
#pragma once

#include "coach/notes.h"
#include "game/round.h"

/* Who wins, and by how much. `margin` is the first player's. */
Text summary_winner(Rules rules, int64_t margin);

/* "L5 R5 R4 L3", or the counts of piles, with the middle of a long line left out. */
Text summary_line(const Variant *variant, const Row *row, const char *moves);

/* "first 9, second 8 (margin +1)". */
Text summary_totals(Totals totals);

/* Adds the details of a game that `players` played, with its totals and moves. If `players` is NULL
 * they are those of best play, `moves` may be NULL, and the notes also compare the opening moves
 * and greedy play. The classic game's table may be unfilled. Like the solving itself, it ends the
 * program if memory runs out. */
void summary_describe(const Table *table, const Strategy *players, Totals totals, const char *moves,
                      Notes *notes);
