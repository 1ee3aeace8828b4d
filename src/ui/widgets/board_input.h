/* What a click or a digit means on a board that has been drawn. */
#pragma once

#include "term/event.h"
#include "ui/widgets/fold.h"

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
