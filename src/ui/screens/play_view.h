/* How a game or a puzzle is drawn. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "session/referee.h"
#include "ui/app.h"
#include "ui/widgets/board.h"
#include "ui/widgets/grid.h"

/* Naming a price with the keys, before it is bid. */

/* All zeros is a price of 0. The sign is apart, so that it can be typed first. */
typedef struct {
    int64_t size;
    bool negative;
    bool typed; /* a digit goes on from it, rather than starting anew */
} PriceEntry;

int64_t play_price_value(PriceEntry entry);

/* Adds 1 or -1. */
void play_price_step(PriceEntry *entry, int step);

/* Takes a digit, a minus or Backspace; false for any other key. */
bool play_price_type(PriceEntry *entry, uint32_t key);

/* How a game or a puzzle is drawn. */

/* What only the screen knows, and where the things that can be clicked were last drawn. */
typedef struct {
    Animation animation;
    PriceEntry price;

    BoardEnds ends;
    Grid grid;
    Rect next_key;
} PlayView;

/* `next` is the footer's word for Enter. */
void play_view_draw(PlayView *view, const Referee *referee, const char *next, Rect body,
                    Header *header);
