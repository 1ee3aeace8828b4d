/* What the plain modes share: reading a command, and telling a position. */
#pragma once

#include "game/game.h"

/* A command. A list of them ends with a NULL name. */
typedef struct {
    const char *name;
    const char *alias; /* may be NULL; "" is an empty line */
    const char *help;
    int meaning;
} Word;

enum { WORD_QUIT = -1 };

/* A bit for each word of a list that applies now. */
typedef uint64_t LiveWords;
#define ALL_WORDS UINT64_MAX

/* Returns the meaning of a typed command, or WORD_QUIT. `help` and any mistyped command get the
 * list, and an empty line that means nothing is passed over. */
int prompt_read(const Word *words, LiveWords live);

/* Names the commands in one line. */
void prompt_mention(const Word *words, LiveWords live);

/* Whether a person is at both ends, so that waiting for them makes sense. */
bool prompt_is_conversation(void);

/* The piles that are left and the scores, after `made` moves. */
void prompt_position(const Game *game, int made);
