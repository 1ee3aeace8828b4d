/* Steps through one lesson, or a lecture. */
#pragma once

#include "learn/lesson.h"
#include "ui/app.h"

/* Pushes it on a copy of `row`, or on its own row if that is NULL, and its quiz on top if that is
 * wanted. When memory runs out, it leaves a notice instead. */
void lesson_open(App *app, const Syllabus *syllabus, const Row *row, bool at_quiz);
