/* Each adds its lesson's steps for a row of two piles or more, and leaves `script->step` as the
 * picture for the summing up. */
#pragma once

#include "learn/script.h"

void teach_greedy(Script *script, const Match *scene);
void teach_recursion(Script *script, const Match *scene);
void teach_memo(Script *script, const Match *scene);
void teach_table(Script *script, const Match *scene);
void teach_traceback(Script *script, const Match *scene);
void teach_pairs(Script *script, const Match *scene);
void teach_two_ply(Script *script, const Match *scene);
void teach_parity(Script *script, const Match *scene);
void teach_rolling(Script *script, const Match *scene);
void teach_linear(Script *script, const Match *scene);

/* Shared by the lessons that fill a sheet: begins a section on `sheet` with `filled` cells and no
 * current one, and moves to the cell written at `place`. */
void fill_begin(Script *script, const Match *scene, const Sheet *sheet, int filled);
void fill_cell(Script *script, int place);

/* Says "slip" over the wrong table for `view`: on `scene` if the answer goes wrong there, or else
 * on `example`. */
void fill_slip(Script *script, const Match *scene, View view, const char *example, Code code,
               int line);
