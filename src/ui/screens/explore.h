/* Inside a table: a free cursor that explains any cell. */
#pragma once

#include "solve/view.h"
#include "ui/app.h"
#include "ui/widgets/grid.h"

/* `table` must outlive the screen, and is never changed. A `cursor` that is no cell stands for the
 * whole row's. */
void explore_open(App *app, const Table *table, View view, Span cursor);

/* The same for the table of `game`, after which a row that is played from here is dealt. */
void explore_open_game(App *app, const Game *game, Span cursor);

/* Opens the cell of `grid` that `event` clicks; false if it clicks none. */
bool explore_click(App *app, const Grid *grid, const Table *table, View view, const Event *event);
