/* A game as text. The man page gives the format; every released version must stay readable. */
#pragma once

#include "game/game.h"

/* The text, for the caller to free. NULL when memory runs out. */
char *record_write(const Game *game, size_t *size);

/* Replays a record into `game`, for game_free. `bytes` must be NUL-ended, and is cut up in place.
 * False, with the line and the cause, unless all of it is valid. */
bool record_read(char *bytes, size_t size, Game *game, Text *error);
