/* Steps shared by the recursion and memo lessons, which walk the same kind of tree. */
#pragma once

#include "learn/script.h"

/* Begins a section on `calls` as they stand at `moment`. */
void call_walk_begin(Script *script, const Match *scene, const CallTree *calls, int moment);

/* Tells the calls and returns of the step's tree, marking the lines of the step's code. */
void call_walk_tell(Script *script);

/* Charts how the calls grow with the row, and the memo's cells too if `with_cells`. */
void call_walk_show_growth(Script *script, const Match *scene, bool with_cells);
