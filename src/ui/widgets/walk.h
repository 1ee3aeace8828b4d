/* The board and the table together. */
#pragma once

#include "ui/widgets/board.h"
#include "ui/widgets/grid.h"

/* A game beside its path through the table; above it where the window is too narrow. */
void walk_draw(Grid *grid, const Table *table, const BoardView *board, Rect area);

/* The table, under the row with the current interval picked out. */
void walk_draw_interval(Grid *grid, const GridView *view, Rect area);
