/* The game in whole lines with no escape codes, for screen readers, pipes and dumb terminals. */
#pragma once

#include "plain/prompt.h"
#include "referee/visit.h"

/* Takes over a game or a puzzle, and reads commands until the user leaves. */
Leaving plain_play(Visit *visit, Saved *saved);

/* Prints a review and, if it `converses`, reads commands about its positions. */
Leaving plain_review(Visit *visit, const Game *game, bool converses);

/* A demo and a lesson wait between steps only when a person is at both ends. */
Leaving plain_demo(Game *game);

/* `row` may be NULL for the lesson's own. One that is told to its end is marked as finished. */
Leaving plain_lesson(Visit *visit, int index, const Row *row);
void plain_list_lessons(void);

/* False, with the cause, if the records cannot be read. */
bool plain_stats(const Visit *visit, Text *error);
