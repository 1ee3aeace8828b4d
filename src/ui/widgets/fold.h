/* Which piles of a row fit across the window, and where each goes. */
#pragma once

#include "row/row.h"
#include "term/draw.h"

enum { FOLD_WIDE_SLOT = 6 }; /* from this width on, bars stand two columns apart */

/* The places of the piles that are shown. */
typedef struct {
    int x, width;  /* of the whole board */
    int slot;      /* the columns of a pile and the gap after it */
    Span shown[2]; /* left and right of the fold; the second is empty if there is no fold */
    int count;
    int margin; /* columns at each side for the sign of more piles */
} Fold;

/* `widest` is the width of the longest number. Both ends of `live` are always shown, unless `front`
 * is 0 or more: then the piles run on unbroken from its start, or up to that pile if it is too far.
 */
Fold fold_row(int count, Span live, int front, int widest, Rect area);

/* The first column of a pile that is shown. */
int fold_x(const Fold *fold, int index);

/* Marks what is left out, on the first two lines of `labels`. */
void fold_draw(const Fold *fold, Rect labels);
