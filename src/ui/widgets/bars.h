/* Piles as bars on one scale, for rows that are too long, large or negative for stones. */
#pragma once

#include <stdint.h>

#include "term/draw.h"

/* The caller sets the first three, and bars_place the room on each side of the baseline. */
typedef struct {
    int64_t highest, deepest; /* both at least 0 */
    bool has_shades;          /* which come only in whole lines, so that all bars must */
    Rect above, below;
} Bars;

/* Shares out `area`, and draws the baseline across it if any pile is negative. */
void bars_place(Bars *bars, Rect area);

/* Uses only the columns of `column`. `shade` is NULL for a solid bar. */
void bars_draw(const Bars *bars, int64_t pile, const char *shade, Style style, Rect column);
