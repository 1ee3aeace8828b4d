/* A line of moves is a string with a letter for each pile taken: L or R where a move begins, and +
 * for each further pile of that move. So the move of a position is at its count of piles gone. */
#pragma once

#include <stdio.h>

#include "solve/state.h"

/* The move that begins at `letters`; none at the end of the line. */
Move line_move(const char *letters);

/* Writes a move there, with no end after it. */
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
