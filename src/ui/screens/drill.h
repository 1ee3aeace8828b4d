/* Retries a game's mistakes one by one, with every value hidden until the answer. */
#pragma once

#include "ui/app.h"

/* Borrows `game`, which must have a mistake and outlive the screen. */
void drill_open(App *app, const Game *game);
