/* The score above the board: the names and totals, a bar that each side fills from its own end, and
 * the points of each side's moves. */
#pragma once

#include "game/game.h"
#include "ui/widgets/board.h"

/* What to draw. */
typedef struct {
    const Round *round; /* for its row, table and rules */
    const char *moves;
    Position position;
    const char *names[2]; /* by seat */
    Seat left;            /* the seat that is shown on the left */
} ScoreView;

/* Draws at the top of `body`, and cuts that part off. Returns where the last move's points are. */
Pen score_draw(const ScoreView *view, Rect *body);

/* The board of a game as it stands, with the players on the same sides as in the score. */
BoardView score_board(const Game *game);

/* Draws the game's score as score_draw does, and returns its board for the caller to draw. */
BoardView score_draw_game(const Game *game, Rect *body);
