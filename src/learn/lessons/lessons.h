/* Each adds its lesson's steps for a row of two piles or more, and leaves `script->step` as the
 * picture for the summing up. When memory runs out, `script->failed` is set. */
#pragma once

#include "learn/script.h"
#include "learn/wrong_solvers.h"

/* Each adds its lesson's steps for a row of two piles or more, and leaves `script->step` as the
 * picture for the summing up. When memory runs out, `script->failed` is set. */

void teach_greedy(Script *script, const Round *round);
void teach_recursion(Script *script, const Round *round);
void teach_memo(Script *script, const Round *round);
void teach_table(Script *script, const Round *round);
void teach_traceback(Script *script, const Round *round);
void teach_pairs(Script *script, const Round *round);
void teach_two_ply(Script *script, const Round *round);
void teach_parity(Script *script, const Round *round);
void teach_rolling(Script *script, const Round *round);
void teach_linear(Script *script, const Round *round);
void teach_iii(Script *script, const Round *round);
void teach_ii(Script *script, const Round *round);
void teach_vii(Script *script, const Round *round);

/* Each lesson's quiz, and one on any table's cells. */
extern const QuestionMaker QUIZ_GREEDY[], QUIZ_RECURSION[], QUIZ_MEMO[], QUIZ_TABLE[],
    QUIZ_TRACEBACK[], QUIZ_PAIRS[], QUIZ_TWO_PLY[], QUIZ_PARITY[], QUIZ_ROLLING[], QUIZ_LINEAR[],
    QUIZ_III[], QUIZ_II[], QUIZ_VII[], QUIZ_CELLS[];

/* Steps shared by the lessons that fill a table. */

/* Begins a section on `trace` with `filled` cells. The corner is the current cell of a full sheet;
 * any other has none. */
void fill_begin(Script *script, const Round *round, const TableTrace *trace, int filled);

/* Moves to the cell written at `place` in the sheet's order, with its sources and arithmetic. */
void fill_cell(Script *script, int place);

/* Whether that cell is to have a step. On a long row most are folded into the last of their
 * diagonal or row. */
bool fill_is_told(Script *script, int place);

/* Says `name` over the table that the wrong `code` makes: on `round` if the answer goes wrong
 * there, or else on `example`. */
void fill_slip(Script *script, const Round *round, Code code, const char *example,
               const char *name);

/* Questions that several quizzes share. Each asks about the corner of the scene's table. */

/* Asks the sentence "ask_NAME" on the step as it stands, and then says "told_NAME". */
void ask_choice(Script *script, const char *name);
void ask_number(Script *script, const char *name, int64_t answer);

/* Begins on the table as `method` fills it, with all but the corner written. False when memory
 * runs out. */
bool ask_begin_corner(Script *script, const Round *round, Method method);

/* Then asks about that corner: QUESTION_END, QUESTION_CELL or QUESTION_SOURCES. */
void ask_corner(Script *script, QuestionKind kind);

/* Says which end is best on the step's span. */
void ask_tell_cell(Script *script);

/* For a Poser: the larger end is a mistake; or the ends at least are not worth the same. */
bool ask_greed_fails(const Round *round);
bool ask_ends_differ(const Round *round);

/* Steps shared by the recursion and memo lessons, which walk the same kind of tree. */

/* Begins a section on `calls` as they stand at `moment`. */
void call_walk_begin(Script *script, const Round *round, const CallTree *calls, int moment);

/* Tells the calls and returns of the step's tree, marking the lines of the step's code. */
void call_walk_tell(Script *script);

/* Charts how the calls grow with the row, and the memo's cells too if `with_cells`. */
void call_walk_show_growth(Script *script, const Round *round, bool with_cells);

/* The steps that the lessons on Stone Game II, III and VII share. */

/* Begins on the board after `moves`, with no motto to give a state away. */
void sibling_begin(Script *script, const Round *round, const char *moves);

/* Fills the table beside `code`, and asks for its last cell. */
void sibling_fill(Script *script, const Round *round, Code code);

/* Whether `mistakes` give a wrong margin on the scene. */
bool sibling_goes_wrong(const Round *round, SiblingMistakes mistakes);

/* Says `name` over the table that `mistakes` make, with its margin as {slip}; on the row `example`
 * if the scene's comes out right by luck. */
void sibling_show_mishap(Script *script, const Round *round, SiblingMistakes mistakes,
                         const char *example, const char *name);

/* For a quiz: asks for the cell of the whole row, with the rest of the table in view. */
void sibling_pose_cell(Script *script, const Round *round);
