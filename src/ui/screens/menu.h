/* The menu, at the bottom of every stack. All of the game is reachable from it. */
#pragma once

#include "ui/app.h"

/* False when memory runs out. */
bool menu_open(App *app);
