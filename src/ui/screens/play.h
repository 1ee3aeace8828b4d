/* A game or a puzzle, from its first move to its end screen: keys become the referee's requests. */
#pragma once

#include "ui/app.h"

/* Takes over `saved`. */
void play_open(App *app, Saved *saved, Opening opening);
