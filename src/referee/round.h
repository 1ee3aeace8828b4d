/* A round of a game's mistakes. Each is played out from where it was made, against best play. */
#pragma once

#include "coach/review.h"
#include "store/saved.h"

/* All zeros is no round. */
typedef struct {
    Game origin;
    Judgement mistake; /* at REVIEW_START for a wrong seat */
    int number, count; /* the present one, from 1, and all of them */
    int mended;
    int64_t goal; /* the player's final lead with best play */
    bool judged;
} Round;

/* Copies `game`, which must have a mistake; for round_free. False when memory runs out. */
bool round_init(Round *round, const Game *game, Text *error);
void round_free(Round *round);

/* Sets up the next mistake as practice, for game_free. False when memory runs out. */
bool round_next(Round *round, Game *game, Text *error);

/* Counts the first finish of the present one. */
void round_judge(Round *round, const Game *game);

/* The task while it is being played, and then the verdict. */
void round_notes(const Round *round, const Game *game, Notes *notes);
