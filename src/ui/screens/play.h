/* A game against the computer, or in hot-seat, from its first move to its end screen. */
#pragma once

#include "store/saved.h"
#include "ui/app.h"

/* Takes over the game of `saved`. */
void play_open(App *app, Saved *saved);
