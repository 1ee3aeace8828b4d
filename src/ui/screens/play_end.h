/* The end of a game: the card, the row with its owners, and what explains the result. */
#pragma once

#include "referee/referee.h"
#include "ui/widgets/board.h"

/* `next` is what Enter does, in the footer's word. Returns where a click does that too. */
Rect play_end_draw(const Referee *referee, const BoardView *board, const char *next, Rect body);
