/* One puzzle after another. */
#pragma once

#include "store/saved.h"
#include "ui/app.h"

/* Takes over the game of `saved`, a MODE_PUZZLE one. */
void puzzle_open(App *app, Saved *saved);

/* The daily puzzle of `day`, or with NO_DAY the next of the ladder. A failure becomes a notice. */
void puzzle_start(App *app, int day);
