/* A pile as stones that can be counted: full layers, and the rest on top. */
#pragma once

#include <stdint.h>

#include "term/draw.h"

/* How all the piles of a row are laid. `across` is 0 where stones will not do. */
typedef struct {
    int stone; /* its kind, largest first */
    int across;
} Heap;

/* Hollow is the second colour, and faint is a pile that is out of play. */
typedef enum { FILL_SOLID, FILL_HOLLOW, FILL_FAINT, FILL_KINDS } StoneFill;

/* The largest stones with which a pile of `highest` fits into `room`, with one to a `slot` of
 * columns. */
Heap heap_choose(int64_t highest, Size room, int slot);

int heap_height(Heap heap, int count);

/* Stands `count` stones on the bottom of `column`, in its middle. */
void heap_draw(Heap heap, int count, StoneFill fill, Style style, Rect column);
