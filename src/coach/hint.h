/* Hints on the live position. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

/* The mover's final lead after taking `end`, with a word for it: "+6 best", "0 draw". */
Text hint_end_value(const Match *match, End end);

/* Each adds its own level's notes only. The second speaks to the mover. */
void hint_margin(const Game *game, Notes *notes);
void hint_ends(const Game *game, Notes *notes);
