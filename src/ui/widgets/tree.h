/* A tree of calls, growing. Where it does not fit, the part about the current call is shown. */
#pragma once

#include "solve/calls.h"
#include "term/draw.h"

/* What to draw. `current` is a place in the tree's `calls`. */
typedef struct {
    const CallTree *tree;
    const Row *row;
    int moment; /* calls made, and values returned, up to here are shown */
    int current;
    int depth; /* above 0: deeper calls are left out */
    bool marks_repeats, hides_values;
} TreeView;

/* The columns that the whole tree takes when packed. */
int tree_width(const TreeView *view);

void tree_draw(const TreeView *view, Rect area);
