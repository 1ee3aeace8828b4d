/* The game in whole lines with no escape codes, for screen readers, pipes and dumb terminals. */
#pragma once

#include "learn/lesson.h"
#include "referee/referee.h"

/* Plays a game or puzzles, reading commands until quit or the end of input. */
void plain_play(Referee *referee);

/* These wait between steps only when a person is at both ends; otherwise they print it all. */
void plain_demo(Game *game);
void plain_review(const Game *game);
bool plain_lesson(const Lesson *lesson); /* true if it got to the end */

/* Prints a review with no waiting, and asks again at each mistake. */
void plain_print_review(const Game *game);
void plain_drill(const Game *game);
