/* Head-to-head records between people, by their names in any letter case. */
#pragma once

#include "game/hotseat.h"

/* Two names, in the order of their first game, and the rows between them. */
typedef struct {
    Name names[2];
    Score score;
} Rivalry;

/* All zeros is none; for rivals_free. */
typedef struct {
    Rivalry *items;
    int count, capacity;
} Rivals;

/* Counts the rows of a hot-seat game that are over, and returns how many; -1 when memory runs out.
 */
int rivals_count(Rivals *rivals, const Game *game);

/* The name of one side, in English where none was given. */
const char *rivals_name(const Rivalry *rivalry, int side);

void rivals_free(Rivals *rivals);
