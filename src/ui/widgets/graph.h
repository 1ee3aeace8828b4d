/* A game's final margin, move by move, as a line above and below the level of a draw. */
#pragma once

#include <stdint.h>

#include "term/draw.h"

/* What to draw; there must be at least one value. Value k is after move k. */
typedef struct {
    const int64_t *values;
    int count;
    int current;      /* the value to pick out */
    const char *zero; /* what 0 is called */
} GraphView;

/* Where there are more values than columns, a column stands for several. */
void graph_draw(const GraphView *view, Rect area);
