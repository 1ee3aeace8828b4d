/* Deliberately wrong solvers, each with a mistake that students really make. Lessons show the
 * tables that they fill, and `check` compares a solution's answers with theirs to name its likely
 * mistake. They are kept here so that the real solvers stay simple. */
#pragma once

#include "learn/lesson.h"

/* The longest row that they take. */
enum { WRONG_SOLVER_PILES = 64 };

/* One mistake gives different answers depending on how the solution is written. For a table, the
 * form says what its cells hold. Other mistakes use it to choose among their usual variations. */
typedef enum { FORM_MARGIN, FORM_TOTAL, FORM_TWO_PLY, FORM_COUNT } SolverForm;

/* The classic game. */

typedef enum {
    WRONG_NONE = 0,
    WRONG_GREEDY,       /* both players take the larger end */
    WRONG_SORTING,      /* the piles are sorted first */
    WRONG_COLOURS,      /* the answer is the sum of every second pile */
    WRONG_DROPPED_PILE, /* the last pile is left out */
    WRONG_LOOP_ORDER,   /* the table is filled from the top, so unwritten cells are read as 0 */
    WRONG_BASE_CASE,    /* a single pile is worth 0 */
    WRONG_SAME_PILE,    /* p[i] is in both branches */
    WRONG_HALF,         /* the players' roles are not swapped after a move */
    WRONG_MAX_MAX       /* the opponent's reply is a max, not a min */
} ClassicMistake;

Totals wrong_classic_totals(const Row *row, ClassicMistake mistake, SolverForm form);

/* Fills an empty trace as one of the lessons' wrong programs would. */
void wrong_fill(TableTrace *trace, const Row *row, Code code);

/* How many intervals a memo works out if it takes a margin of 0 to mean "not known yet". */
int wrong_zero_memo_work(const Row *row);

/* The sibling games. */

/* All zeros is a right solver. M is Stone Game II's limit on a move, and x the piles taken. */
typedef struct {
    bool greedy;        /* only the move with the most points is tried */
    bool one_short;     /* the longest move is left out */
    bool floor_zero;    /* the best value starts at 0 */
    bool adds;          /* the margin on the rest is added, not subtracted */
    bool keeps_reach;   /* M stays 1 */
    bool forgets_reach; /* M becomes x, not max(M, x) */
    bool scores_taken;  /* in Stone Game VII, a move scores the pile that it removes */
    bool scores_all;    /* or it scores that pile as well as the rest */
    bool base_is_pile;  /* or the last pile is scored, as in the classic game */
    bool from_top;      /* the cell below is read while it is still 0 */
} SiblingMistakes;

Totals wrong_sibling_totals(const Variant *variant, const Row *row, SiblingMistakes mistakes,
                            SolverForm form);

/* Returns the margin in FORM_MARGIN, and writes the cells to `trace` unless it is NULL. */
int64_t wrong_solve_sibling(const Variant *variant, const Row *row, SiblingMistakes mistakes,
                            TableTrace *trace);
