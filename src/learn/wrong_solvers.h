/* The sibling games, solved wrongly in the ways in which people do. Lessons show these, and `check`
 * recognises them. */
#pragma once

#include "base/row.h"
#include "learn/lesson.h"
#include "learn/pseudocode.h"
#include "solve/state.h"

/* The sibling games, solved wrongly in the ways in which people do. Lessons show these, and `check`
 * recognises them. */

enum { WRONG_SOLVER_PILES = 64 };

/* All zeros is a right solver. */
typedef struct {
    bool greedy;        /* only the move with the most points is tried */
    bool one_short;     /* the longest move is left out */
    bool floor_zero;    /* the best starts at 0 */
    bool adds;          /* the rest is added, not subtracted */
    bool keeps_reach;   /* M stays 1, as it does in a memo that has only i */
    bool forgets_reach; /* M becomes x */
    bool scores_taken;  /* the pile that is removed */
    bool scores_all;    /* that pile and the rest */
    bool base_is_pile;  /* the last pile is scored, as in the classic game */
    bool from_top;      /* the cell below is read while it is still 0 */
    bool one_line;      /* M is passed on, but the memo has only i */
    bool takes_rest;    /* no mishap: all is taken where it may be, before the memo is asked */
    bool as_total;      /* nor this: the cells hold the mover's total, not the lead */
} SiblingMistakes;

/* The margin that comes out on a row of up to WRONG_SOLVER_PILES. `trace`, unless NULL, gets the
 * cells.
 */
int64_t wrong_solve_sibling(const Variant *variant, const Row *row, SiblingMistakes mistakes,
                            TableTrace *trace);

/* Deliberately wrong solvers, kept here so that the real ones stay clean. */

/* Fills an empty sheet as one of the wrong listings would. */
void wrong_fill(TableTrace *trace, const Row *row, Code code);

/* Fills the diagonal, then rows from the top, until a cell would read an empty one; returns that
 * cell. The row needs three piles. */
Span wrong_fill_from_top(TableTrace *trace, const Table *table);

/* How many intervals a memo works out when it takes 0 for "unknown". */
int wrong_zero_memo_work(const Row *row);

/* Solvers that are wrong in the ways in which people's are. Each takes a short row. */

enum { IMPOSTOR_PILES = 64 };

/* Which is meant where one slip can be written in several ways; each ignores what it has no use
 * for. */
typedef enum { FORM_MARGIN, FORM_TOTAL, FORM_TWO_PLY, FORM_COUNT } Form;

typedef Totals Impostor(const Row *row, Form form);

Impostor impostor_greedy, impostor_sorting, impostor_colours, impostor_helpful, impostor_loop_order,
    impostor_base_case, impostor_dropped_pile, impostor_same_pile, impostor_wrong_half;
