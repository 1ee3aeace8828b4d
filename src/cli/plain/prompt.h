/* What the plain modes share: reading a command, showing a position, saving. */
#pragma once

#include "store/saved.h"

typedef struct {
    const char *name;
    const char *alias; /* may be NULL */
    const char *help;
} Word;

enum { WORD_QUIT = -1 };
#define ALL_WORDS (~0U)

/* Returns the place of a typed command in `words`, which ends with a NULL name. `help` and any
 * mistyped command get the list. An empty line is an alias of "", or else is passed over.
 * `live` has a bit for each word that applies now. */
int prompt_read(const Word *words, unsigned live);

/* Names the commands in one line. */
void prompt_mention(const Word *words, unsigned live);

/* The piles that are left and the scores, after `made` moves. */
void prompt_position(const Game *game, int made);

/* Saves, and says so the first time that it cannot. */
void prompt_save(Saved *saved, bool *warned);
