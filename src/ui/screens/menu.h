/* The menu, at the bottom of every stack. All of the game is reachable from it. */
#pragma once

#include "ui/app.h"

/* With `customised`, Enter starts the game that the settings describe, not the path. False when
 * memory runs out. */
bool menu_open(App *app, bool customised);
