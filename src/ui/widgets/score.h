/* The score line, and the board beneath it. */
#pragma once

#include "game/game.h"
#include "ui/widgets/board.h"

/* Draws names, scores and the turn marker on the top line of `body`, and cuts that off.
 * `left` is the seat shown on the left. */
void score_place(const Table *table, const Position *position, const char *const names[2],
                 Seat left, Rect *body);

/* The same for a game after `made` moves; returns the board of that position. */
BoardView score_place_game(const Game *game, int made, Rect *body);
