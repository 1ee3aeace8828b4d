/* A game against the computer, or in hot-seat, from its first move to its end screen. */
#pragma once

#include "ui/app.h"

/* Takes over `game`. */
void play_open(App *app, Game *game);

/* Starts a game on `row`, or on a dealt row if that is NULL. A failure becomes a notice. */
void play_start(App *app, const Setup *setup, const Row *row);
