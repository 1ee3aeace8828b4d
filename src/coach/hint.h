/* The text of hints, which grow with the HintLevel (see game/game.h):
 *
 *     HINT_MARGIN   hint_margin: how far ahead the player finishes if both play their best
 *     HINT_ENDS     hint_moves or hint_move_value: the result after each move
 *     HINT_WHY      review_explain in review.h: the reason, which proof.c puts into words
 *
 * The game must be solved. The caller decides which of them to show. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

/* The mover's final lead after a move, with a word for it: "+6 best", "0 draw". */
Text hint_move_value(const Round *round, Move move);

/* Each adds only the notes of its own level. hint_moves gives the values for the player to move. */
void hint_margin(const Game *game, Notes *notes);
void hint_moves(const Game *game, Notes *notes);
