/* How a game is drawn. */
#pragma once

#include "ui/app.h"
#include "ui/widgets/board.h"
#include "ui/widgets/grid.h"

typedef struct {
    HintLevel hint;
    bool table;
    bool par;    /* hot-seat players asked for it at the end */
    End doubted; /* the move that a warning is holding back, or 0 */
    BoardEnds ends;
    Grid grid;
} PlayView;

void play_view_draw(PlayView *view, const Game *game, Rect body, Header *header);
