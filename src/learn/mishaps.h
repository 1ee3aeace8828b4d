/* The sibling games, solved wrongly in the ways in which people do. Lessons show these, and `check`
 * recognises them. */
#pragma once

#include "learn/table_sheet.h"

enum { MISHAP_PILES = 64 };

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
} Mishaps;

/* The margin that comes out on a row of up to MISHAP_PILES. `sheet`, unless NULL, gets the cells.
 */
int64_t mishaps_solve(const Variant *variant, const Row *row, Mishaps mishaps, Sheet *sheet);
