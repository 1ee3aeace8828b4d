/* What the coach says while the player first uses a method. */
#pragma once

#include "coach/notes.h"
#include "game/path.h"

/* "Uncover", "Peaks within peaks". */
const char *primer_title(Level step);

/* One line on a step, for a menu. */
const char *primer_about(Level step);

/* Whether the player has yet to make the decision that the primer opens with. */
bool primer_is_opening(const Game *game);

/* The method and what to do with it now. */
void primer_notes(const Game *game, Notes *notes);
