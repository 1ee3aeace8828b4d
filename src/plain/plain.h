/* A review in lines. */
#pragma once

#include "learn/lesson.h"
#include "plain/prompt.h"
#include "session/session.h"

/* A review in lines. */

/* All of it, with no waiting. */
void plain_print_review(const Game *game);

/* Reads commands about its positions. Returns the one that ends that: leaving, asking for
 * REQUEST_MISTAKES, or being done. */
Answer plain_step_through_review(const Game *game);

/* The table's cell for the piles in play, and its arithmetic. */
void plain_print_arithmetic(const Round *round);

/* The game in whole lines with no escape codes, for screen readers, pipes and dumb terminals. */

/* Takes over a game or a puzzle, and reads commands until the user leaves. */
Leaving plain_play(Session *session, Saved *saved);

/* Prints a review and, if it `converses`, reads commands about its positions. */
Leaving plain_review(Session *session, const Game *game, bool converses);

/* A demo and a lesson wait between steps only when a person is at both ends. */
Leaving plain_demo(Game *game);

/* `row` may be NULL for the lesson's own. */
Leaving plain_lesson(Session *session, const Syllabus *syllabus, const Row *row);

/* It reads its answers from anywhere. Passing marks the lesson as done. */
Leaving plain_quiz(Session *session, const Syllabus *syllabus);

/* An empty `language` is the first. False with the cause. */
bool plain_print_solution(const char *lesson, const char *language, Text *error);

void plain_list_lessons(bool with_reasons);

/* False, with the cause, if the records cannot be read. */
bool plain_stats(const Session *session, Text *error);

/* The menu in lines. */

/* Reads commands until quit or the end of input. */
void plain_menu(Session *session);
