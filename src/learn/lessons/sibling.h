/* The steps that the lessons on Stone Game II, III and VII share. */
#pragma once

#include "learn/mishaps.h"
#include "learn/script.h"

/* Begins on the board after `moves`, with no motto to give a state away. */
void sibling_begin(Script *script, const Match *scene, const char *moves);

/* Fills the table beside `code`, and asks for its last cell. */
void sibling_fill(Script *script, const Match *scene, Code code);

/* Whether `mishaps` give a wrong margin on the scene. */
bool sibling_goes_wrong(const Match *scene, Mishaps mishaps);

/* Says `name` over the table that `mishaps` make, with its margin as {slip}; on the row `example`
 * if the scene's comes out right by luck. */
void sibling_show_mishap(Script *script, const Match *scene, Mishaps mishaps, const char *example,
                         const char *name);

/* For a quiz: asks for the cell of the whole row, with the rest of the table in view. */
void sibling_pose_cell(Script *script, const Match *scene);
