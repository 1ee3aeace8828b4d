/* How a game or a puzzle is drawn. */
#pragma once

#include "referee/referee.h"
#include "ui/app.h"
#include "ui/screens/play_price.h"
#include "ui/widgets/board.h"
#include "ui/widgets/grid.h"

/* What only the screen knows, and where the things that can be clicked were last drawn. */
typedef struct {
    Flight flight;
    PriceEntry price;

    BoardEnds ends;
    Grid grid;
    Rect next_key;
} PlayView;

/* `next` is the footer's word for Enter. */
void play_view_draw(PlayView *view, const Referee *referee, const char *next, Rect body,
                    Header *header);
