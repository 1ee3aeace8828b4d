/* The rows of the path: those of a step's level that call for its method, and for nothing later.
 * The daily run is made of them: change nothing that affects which seeds are passed over. */
#pragma once

#include "coach/notes.h"
#include "coach/proof.h"
#include "game/game.h"

/* The rows of the path: those of a step's level that call for its method, and for nothing later.
 * The daily run is made of them: change nothing that affects which seeds are passed over. */

/* The step that teaches a method. */
Level level_of_skill(Skill skill);

/* Deals a solved game from the first seed, from that of `setup` on, whose row suits `purpose`; for
 * game_free. False with the cause. */
bool level_deal(Game *game, Setup setup, Purpose purpose, Text *error);

/* What the coach says while the player first uses a method. */

/* "Uncover", "Peaks within peaks". */
const char *tutorial_title(Level step);

/* One line on a step, for a menu. */
const char *tutorial_about(Level step);

/* Whether the player has yet to make the decision that the primer opens with. */
bool tutorial_is_opening(const Game *game);

/* The method and what to do with it now. */
void tutorial_notes(const Game *game, Notes *notes);
