/* How a lesson's step is drawn: its picture, its pseudocode and its words. */
#pragma once

#include "learn/lesson.h"
#include "ui/widgets/grid.h"

void lesson_view_draw(const Lesson *lesson, const Step *step, const Notes *notes, Grid *grid,
                      Rect body);
