/* The narration of a demo. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

/* "Alex (perfect) against Lee (greedy)". */
Text narrate_title(const Game *game);

/* What is about to happen in the demo's position and why; at the end, the result. */
void narrate_position(const Game *game, Notes *notes);
