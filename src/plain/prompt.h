/* What the plain modes share: reading a command from a table of words, and telling a position. */
#pragma once

#include "game/game.h"
#include "session/aids.h"

/* A command. A list of them ends with a NULL name. The translation of a name works too, so a name
 * that is no longer shown is marked with N_() to keep its translation. */
typedef struct {
    const char *name;
    const char *alias; /* may be NULL; "" is an empty line */
    const char *help;  /* NULL for another spelling, which is not listed */
    int meaning;
    const char *operand; /* what may follow it, as the help shows that; NULL if nothing */
} Word;

/* The name of a word that is any line of numbers. All of the line is its operand. */
#define PROMPT_NUMBERS "N"

/* How a stretch of plain mode ended: by itself, for the menu, for good, or for lack of memory. */
typedef enum { LEAVING_DONE, LEAVING_MENU, LEAVING_QUIT, LEAVING_FAILED } Leaving;

/* What was typed. Unless `leaving` is set, it is one of the words. */
typedef struct {
    Leaving leaving;
    int meaning;
    const char *operand; /* valid until the next is read; empty if there was none */
} Answer;

/* A list of words, and which of them apply now. With no `is_live`, all do. */
typedef struct {
    const Word *words;
    bool (*is_live)(const void *context, int meaning);
    const void *context;
} Commands;

/* Reads a command; the end of input is quit. `help` and any mistyped command get the list, and an
 * empty line that means nothing is passed over. */
Answer prompt_read(Commands commands);

/* Names the commands in one line. */
void prompt_mention(Commands commands);

/* Whether a person is at both ends, so that waiting for them makes sense. */
bool prompt_is_conversation(void);

/* The piles that are left and the scores, after `made` moves. */
void prompt_position(const Game *game, int made);

/* The words for the aids, which a game, a review and a demo share. */

/* Rows for a list of words. */
// clang-format off
#define AID_WORDS                                                                                  \
    {"colours", "c", N_("Tell the sums of every second pile, or stop"), REQUEST_COLOURS, NULL},    \
    {"colors", NULL, NULL, REQUEST_COLOURS, NULL},                                                 \
    {"fusing", "b", N_("Start or stop fusing: a peak and its neighbours become one block"),        \
     REQUEST_BLOCKS, NULL},                                                                        \
    {N_("blocks"), NULL, NULL, REQUEST_BLOCKS, NULL},         \
    {"fuse", NULL, N_("Fuse the peak of that size with its neighbours"), REQUEST_FUSE_NAMED, "N"}, \
    {"unfuse", NULL, N_("Take back the last fusion"), REQUEST_UNFUSE, NULL},                         \
    {"colours", "c", NULL, REQUEST_NO_AIDS, NULL},                                                 \
    {"fusing", "b", NULL, REQUEST_NO_AIDS, NULL},                                                  \
    {"blocks", "colors", NULL, REQUEST_NO_AIDS, NULL}
// clang-format on

/* For `fuse`, points the aids at the block that was named. False, having said why, if none is. */
bool aid_words_point(Aids *aids, const Answer *answer);

/* Tells what the aids show, or that they are off. */
void aid_words_tell(const Aids *aids, bool choosing_seat);
