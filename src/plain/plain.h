/* The plain front end: the game in whole lines with no escape codes, for screen readers, pipes and
 * dumb terminals. Each function runs one activity, and returns how the user left it. */
#pragma once

#include "coach/stats.h"
#include "learn/lesson.h"
#include "plain/print.h"
#include "plain/prompt.h"
#include "session/session.h"

/* Reads the menu's commands until quit or the end of input. */
void plain_menu(Session *session);

/* Takes over a solved game, puzzle or demo. */
Leaving plain_open(Session *session, Saved *saved);

/* The same for a game or a puzzle. */
Leaving plain_play(Session *session, Saved *saved, Opening opening);

/* A demo and a lesson wait between steps only when a person is at both ends. */
Leaving plain_demo(Game *game);

/* `row` may be NULL for the lesson's own. */
Leaving plain_lesson(Session *session, const Syllabus *syllabus, const Row *row);

/* A quiz reads its answers even from a pipe. Passing marks the lesson as done. */
Leaving plain_quiz(Session *session, const Syllabus *syllabus);

/* A review printed whole, and a step at a time. The rounds of a match always have their titles. */
void plain_print_review(const Game *game, bool with_title);
Leaving plain_step_through_review(Session *session, const Game *game);

/* The table's cell for the piles in play, and its arithmetic. */
void plain_print_arithmetic(const Round *round);

/* An empty `language` is the first. False with the cause. */
bool plain_print_solution(const char *lesson, const char *language, Text *error);

void plain_list_lessons(bool with_reasons);

/* False, with the cause, if the records cannot be read. */
bool plain_stats(Session *session, Text *error);

/* stats_gather, with a line that shows its progress if it is slow. */
bool plain_gather_stats(Session *session, Stats *stats, Text *error);
