/* The game in whole lines with no escape codes, for screen readers, pipes and dumb terminals. */
#pragma once

#include "plain/prompt.h"
#include "referee/visit.h"

/* Takes over a game or a puzzle, and reads commands until the user leaves. */
Leaving plain_play(Visit *visit, Saved *saved);

/* These wait between steps only when a person is at both ends; otherwise they print it all. */
Leaving plain_demo(Game *game);
Leaving plain_review(const Game *game);

/* `row` may be NULL for the lesson's own. One that is told to its end is marked as finished. */
Leaving plain_lesson(Visit *visit, int index, const Row *row);
void plain_list_lessons(void);

/* False, with the cause, if the records cannot be read. */
bool plain_stats(const Visit *visit, Text *error);

/* Prints a review with no waiting, and asks again at each mistake. */
void plain_print_review(const Game *game);
Leaving plain_drill(const Game *game);
