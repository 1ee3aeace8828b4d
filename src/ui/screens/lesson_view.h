/* Draws a step of a lesson or a quiz: its picture, its listing and its prose. */
#pragma once

#include "learn/lesson.h"
#include "ui/widgets/grid.h"

/* Draws `step` with `notes` as its words. `grid` notes where the cells were drawn, for clicks; it
 * has none if the picture has no table. `cursor` is shown while sources are picked. */
void lesson_view_draw(const Step *step, Span cursor, Notes *notes, Grid *grid, Rect body);

/* For a ScreenKind's `largest_size`. */
Size lesson_view_largest_size(const Step *step);
