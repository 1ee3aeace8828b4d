/* A round of questions. */
#pragma once

#include "learn/lesson.h"
#include "ui/app.h"

/* Called with the screen below once the quiz has closed, if the learner asked to go on. */
typedef void QuizSequel(Screen *below, bool by_short_road);

/* The quiz of a lesson or a lecture; passing it marks a lesson as done. When memory runs out, each
 * leaves a notice instead. */
void quiz_open(App *app, const Lesson *lesson, QuizSequel *sequel);

/* Questions about the cells of a row's table. */
void quiz_open_on_row(App *app, const Row *row);
