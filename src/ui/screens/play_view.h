/* How a game or a puzzle is drawn. */
#pragma once

#include "referee/referee.h"
#include "ui/app.h"
#include "ui/widgets/board.h"
#include "ui/widgets/grid.h"

/* Where the things that can be clicked were last drawn. */
typedef struct {
    BoardEnds ends;
    Grid grid;
} PlayView;

void play_view_draw(PlayView *view, const Referee *referee, Rect body, Header *header);
