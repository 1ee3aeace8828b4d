/* The score: names, totals, a bar with the mark that wins, and each side's haul. */
#pragma once

#include "game/game.h"
#include "ui/widgets/board.h"

/* What to draw. */
typedef struct {
    const Round *round; /* for its row, table and rules */
    const char *moves;
    int made;
    Position position;
    const char *names[2]; /* by seat */
    Seat left;            /* the seat that is shown on the left */
} ScoreView;

/* Draws at the top of `body`, and cuts that off. Returns where the last pile taken has gone. */
Pen score_place(const ScoreView *view, Rect *body);

/* The board of a game after `made` moves. */
BoardView score_board(const Game *game, int made);

/* Places the game's score too. */
BoardView score_place_game(const Game *game, int made, Rect *body);
