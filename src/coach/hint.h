/* Hints on the live position. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

/* The mover's final lead after a move, with a word for it: "+6 best", "0 draw". */
Text hint_move_value(const Round *round, Move move);

/* Each adds its own level's notes only. The second speaks to the mover. */
void hint_margin(const Game *game, Notes *notes);
void hint_moves(const Game *game, Notes *notes);
