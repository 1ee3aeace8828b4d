/* A solver's table as a grid of cells, alone or together with the board.
 *
 * No mark depends on colour: [current], (a source that it is computed from), <on the game's path>,
 * and changed*. A table grows to fill the room that it is given, and one that is too large
 * scrolls to keep the current cell and its sources in view. */
#pragma once

#include "solve/view.h"
#include "ui/widgets/big_digits.h"
#include "ui/widgets/board.h"

enum { MOST_MARKED = 64 };

/* What to draw. Start from grid_view. */
typedef struct {
    const Table *table;
    View view;
    /* Replaces the table's own cells, as for a table that is half filled; may be NULL. */
    Cell (*cell)(const void *context, Span span);
    const void *context;
    Span current; /* {0, -1} for none */
    bool asked;   /* the current cell shows "?" */
    int source_count;
    Span sources[MOST_MARKED];
    bool names_ends;     /* the cells that the left and the right end leave are tagged L and R */
    const char *caption; /* may be NULL */
    /* For each count of piles taken: the line of the game's cell, counting from 1, or 0. */
    int path[TABLE_LIMIT];
    const Table *before; /* cells that differ from it are marked; may be NULL */
    const Span *cursor;  /* may be NULL */
} GridView;

/* Which cells were last drawn, and where. A screen keeps it, to look up clicks. */
typedef struct {
    int top, left;
    int cell_width, cell_height;
    Scale scale; /* of the numbers */
    Rect cells;
} Grid;

/* A view with `current` and the cells that it reads marked. */
GridView grid_view(const Table *table, View view, Span current);

/* The same for the position on a board, with the path that led there. */
GridView grid_view_of_game(const Table *table, const BoardView *board);

/* The columns that the whole table takes at the least. */
int grid_width(const GridView *view);

/* What it takes when it has grown as far as `room` allows. That is more than `room` if even the
 * smallest does not fit. */
Size grid_size(const GridView *view, Size room);

/* Draws the cells around the cursor, or else the current cell, and notes in `grid` where. */
void grid_draw(Grid *grid, const GridView *view, Rect area);

/* Whether `event` clicks a cell in the last drawing of a table. If so, it sets `cell`. */
bool grid_click(const Grid *grid, const Table *table, const Event *event, Span *cell);

/* Moves a cursor by so many cells, keeping it in the table. */
Span grid_move(Span cursor, const Table *table, int down, int right);

/* Draws a game's board beside its path through the table, or above it in a narrow window. */
void grid_draw_with_board(Grid *grid, const GridView *view, const BoardView *board, Rect area);

/* Draws the table under the row, with the piles of the current cell highlighted. */
void grid_draw_with_row(Grid *grid, const GridView *view, Rect area);
