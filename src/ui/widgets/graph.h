/* A series as bars above and below a zero line. */
#pragma once

#include <stdint.h>

#include "term/draw.h"

/* What to draw; there must be at least one value. */
typedef struct {
    const int64_t *values;
    int count;
    int current;   /* the value to pick out, or -1 */
    bool of_moves; /* bar k is after move k: it is numbered, and its value is written where it
                      changes */
} GraphView;

/* Where there are more values than columns, a bar stands for several. */
void graph_draw(const GraphView *view, Rect area);
