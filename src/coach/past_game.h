/* A record in a few words, for a list of past games. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

/* "2026-12-25 09:30", "won 11 to 4", "easy · assisted". */
typedef struct {
    Text date, result, about;
    bool unfinished, beat_computer;
} PastGame;

/* The game's match need not be solved. `joint` goes between the parts of `about`. */
void past_game_describe(PastGame *past, const Game *game, const char *joint);
