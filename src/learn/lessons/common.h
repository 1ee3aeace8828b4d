/* Steps and questions that several lessons share. The sentences that they say are looked for in the
 * lesson's own file, and then in assets/lessons/common.txt. */
#pragma once

#include "learn/lessons/lessons.h"
#include "learn/wrong_solvers.h"

/* ---- Filling a table ---- */

/* Begins a section on `trace` with `filled` cells written. If that is all of them, the whole row's
 * cell (the corner) is the current one; otherwise none is. */
void fill_begin(Script *script, const Round *round, const TableTrace *trace, int filled);

/* Moves to the cell at `place` in the trace's order, showing its sources and arithmetic. */
void fill_cell(Script *script, int place);

/* The same, unless the cell is to have no step, when it returns false. On a long row most cells are
 * skipped, apart from the last of each diagonal or row. */
bool fill_cell_or_skip(Script *script, int place);

/* Goes through the cells from `first` on, marking the line of code for the better end of each. */
void fill_with_better_ends(Script *script, int first);

/* Says `name` over the table that the wrong `code` makes, with its answer as {slip}. It uses the
 * row `example` if the answer for `round` comes out right by luck. */
void fill_wrongly(Script *script, const Round *round, Code code, const char *example,
                  const char *name);

/* ---- Questions ---- */

/* Ask the sentence "ask_NAME" on the step as it stands, and then say "told_NAME". */
void ask_choice(Script *script, const char *name);
void ask_number(Script *script, const char *name, int64_t answer);

/* Asks `name` about the next cell of the step's table, then fills it in and explains it. `kind` is
 * QUESTION_END, QUESTION_CELL or QUESTION_SOURCES. */
void ask_next_cell(Script *script, QuestionKind kind, const char *name);

/* Whether the two ends of `span` are equally good. */
bool is_tie(const Table *table, Span span);

/* For a QuestionMaker's `suits`: the greedy first move is a mistake; one end is better. */
bool greedy_fails(const Round *round);
bool ends_differ(const Round *round);

/* ---- The tree of calls, for the recursion and memo lessons ---- */

enum { TREE_LIMIT = 8 }; /* the most piles for a lesson that draws every call */

/* Begins a section on `calls` as they stand at `moment`. */
void tree_begin(Script *script, const Round *round, const CallTree *calls, int moment);

/* Goes through the calls and returns of the step's tree, marking the lines of the step's code. */
void tree_walk(Script *script);

/* For a lecture, of a walk with a memo: only the first answer that is reused, and the end. */
void tree_show_first_reuse(Script *script);

/* Charts how the calls grow with the row, and the memo's cells too if `with_cells`. */
void tree_show_growth(Script *script, const Round *round, bool with_cells);

/* ---- The sibling games: Stone Game II, III and VII ---- */

/* Begins on the board after `moves`. The motto is hidden, as it would give the state away. */
void sibling_begin(Script *script, const Round *round, const char *moves);

/* Fills the table beside `code`, and asks for its last cell. */
void sibling_fill(Script *script, const Round *round, Code code);

/* Whether `mistakes` give a wrong margin on the row. */
bool sibling_goes_wrong(const Round *round, SiblingMistakes mistakes);

/* As fill_wrongly, for a solver that makes `mistakes`. The other row is the lesson's example. */
void sibling_fill_wrongly(Script *script, const Round *round, SiblingMistakes mistakes,
                          const char *name);

/* For a quiz: asks for the cell of the whole row, with the rest of the table in view. */
void sibling_quiz_cell(Script *script, const Round *round);
