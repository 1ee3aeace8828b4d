/* The five levels as a course of play. Each teaches one method (see proof.h): it opens with a
 * tutorial, and its rows are chosen to need that method.
 *
 * The daily run is made of these rows: change nothing that affects which seeds are skipped. */
#pragma once

#include "coach/proof.h"
#include "game/game.h"

/* The first level that teaches a method. */
Level level_of_skill(Skill skill);

/* Deals a solved game, to be freed with game_free. It tries seeds from that of `setup` upwards
 * until a row suits `purpose`. */
Game level_deal(Setup setup, Purpose purpose);

/* The name of the method that a level teaches, and one line on the level for a menu. */
const char *level_method(Level level);
const char *level_about(Level level);
