/* The rows of the path: those of a step's level that call for its method, and for nothing later.
 * The daily run is made of them: change nothing that affects which seeds are passed over. */
#pragma once

#include "coach/proof.h"
#include "game/path.h"

/* The step that teaches a method. */
Level path_rows_step(Skill skill);

/* Deals a solved game from the first seed, from that of `setup` on, whose row suits `role`; for
 * game_free. False with the cause. */
bool path_rows_deal(Game *game, Setup setup, PathRole role, Text *error);
