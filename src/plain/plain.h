/* The game in whole lines with no escape codes, for screen readers, pipes and dumb terminals. */
#pragma once

#include "learn/lesson.h"
#include "plain/prompt.h"
#include "referee/visit.h"

/* Takes over a game or a puzzle, and reads commands until the user leaves. */
Leaving plain_play(Visit *visit, Saved *saved);

/* Prints a review and, if it `converses`, reads commands about its positions. */
Leaving plain_review(Visit *visit, const Game *game, bool converses);

/* A demo and a lesson wait between steps only when a person is at both ends. */
Leaving plain_demo(Game *game);

/* `row` may be NULL for the lesson's own. */
Leaving plain_lesson(Visit *visit, const Syllabus *syllabus, const Row *row);

/* It reads its answers from anywhere. Passing marks the lesson as done. */
Leaving plain_quiz(Visit *visit, const Syllabus *syllabus);

/* An empty `language` is the first. False with the cause. */
bool plain_print_solution(const char *lesson, const char *language, Text *error);

void plain_list_lessons(bool with_reasons);

/* False, with the cause, if the records cannot be read. */
bool plain_stats(const Visit *visit, Text *error);
