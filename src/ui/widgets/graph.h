/* A series as bars above and below a zero line. */
#pragma once

#include <stdint.h>

#include "term/draw.h"

/* What to draw; there must be at least one value. */
typedef struct {
    const int64_t *values;
    int count;
    int current; /* the value to pick out, or -1 */

    const int64_t *losses; /* of a game: bar k is after move k, which is numbered. May be NULL */
    const char *losses_label;
} GraphView;

/* Where there are more values than columns, a bar stands for several. */
void graph_draw(const GraphView *view, Rect area);
