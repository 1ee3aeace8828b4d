/* Steps shared by the lessons that fill a table. */
#pragma once

#include "learn/script.h"

/* Begins a section on `sheet` with `filled` cells. The corner is the current cell of a full sheet;
 * any other has none. */
void fill_begin(Script *script, const Match *scene, const Sheet *sheet, int filled);

/* Moves to the cell written at `place` in the sheet's order, with its sources and arithmetic. */
void fill_cell(Script *script, int place);

/* Whether that cell is to have a step. On a long row most are folded into the last of their
 * diagonal or row. */
bool fill_is_told(Script *script, int place);

/* Says `name` over the table that the wrong `code` makes: on `scene` if the answer goes wrong
 * there, or else on `example`. */
void fill_slip(Script *script, const Match *scene, Code code, const char *example,
               const char *name);
