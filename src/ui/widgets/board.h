/* The row, as stones or as bars. A long one shows both live ends and folds its middle. */
#pragma once

#include "base/row.h"
#include "game/round.h"
#include "solve/blocks.h"
#include "term/draw.h"
#include "term/events.h"
#include "ui/widgets/stones.h"

/* Which piles of a row fit across the window, and where each goes. */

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

/* What a click or a digit means on a board that has been drawn. */

/* Where the two ends were drawn, and the piles between them. */
typedef struct {
    Rect left, right;
    Fold fold;
    bool is_fusing; /* a block is picked, so a click is not meant as a move */
} BoardEnds;

/* The end that `event` clicks, or 0. */
End board_end_clicked(const BoardEnds *ends, const Event *event);

/* The pile in play that it clicks, or -1. */
int board_pile_clicked(const BoardEnds *ends, const Event *event);

/* The count of piles from the front that it names, by a digit or by clicking the last of them; or
 * 0. */
int board_count_named(const BoardEnds *ends, Span live, const Event *event);

/* The row, as stones or as bars. A long one shows both live ends and folds its middle. */

/* What to draw. Only `row` and `live` are needed; zeros leave the rest out. */
typedef struct {
    const Row *row;
    Span live;
    const char *moves; /* the `made` moves that led to `live`; NULL if nobody took the others */
    int made;
    const char *names[2];
    Seat leading_colour; /* the seat drawn in the first colour, so that people keep theirs */
    bool mark_ends;
    int reach; /* how many piles can be taken from the front; 0 where ends are taken */
    Move next; /* about to be made; may be none */
    bool next_is_mistake;
    const char *end_values[2]; /* written under the left and right ends; "" only keeps the line */
    bool end_is_best[2];
    const int64_t *count_values; /* in place of the ends', one for each count within reach */
    bool indexed;                /* each pile's index, in place of its owner */
    const Span *coloured;        /* the piles of which every second differs */
    const Blocks *blocks;        /* those of several piles get a bracket, with their worth */
    const Span *picked;          /* the block to mark */
    Animation animation;         /* of the last move */
    int64_t points;              /* that it scored */
    Pen haul;                    /* where that is bound */
} BoardView;

/* The row in `state`, with nobody having taken the other piles. */
BoardView board_of_state(const Row *row, const State *state);

/* The lines that hold the numbers and marks; any more go to the piles. */
int board_least_height(const BoardView *view);

/* The same with large numbers, if they are wanted and fit: for a row that has all been taken. */
int board_flat_height(const BoardView *view, int width, bool may_be_large);

/* The body of a screen with its margins, which let 15 piles fit into 60 columns. */
static inline Rect board_widen(Rect body) {
    return rect_inset(body, -1);
}

/* Whether some piles in play would be folded away at this width. */
bool board_hides_live_piles(const BoardView *view, int width);

/* Draws the board, and returns where its ends went, for board_end_clicked. */
BoardEnds board_draw(const BoardView *view, Rect area);
