/* Steps through a game with the coach. */
#pragma once

#include "ui/app.h"

/* Borrows `game`, which must outlive the screen. */
void review_open(App *app, const Game *game);

/* Takes over `record`. */
void review_open_owned(App *app, Record *record);
