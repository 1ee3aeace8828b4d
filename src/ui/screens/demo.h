/* Two strategies play a row, narrated, with their path through the table in view. */
#pragma once

#include "ui/app.h"

/* Takes over `game`, a MODE_DEMO one. */
void demo_open(App *app, Game *game);

/* Opens a demo of best play on the row of `table`, with the editor on top. */
void demo_open_editing(App *app, const Table *table);
