/* The drawing half of the play screen. play_screen.c has its keys and timing. */
#pragma once

#include "session/referee.h"
#include "ui/widgets/grid.h"

/* A price that is being entered, before it is bid. The sign is kept apart from the size so that it
 * can be typed first. All zeros is a price of 0. */
typedef struct {
    int64_t size;
    bool negative;
    bool typed; /* the next digit is appended, rather than starting a new number */
} PriceEntry;

typedef struct {
    /* Set by the screen: what is drawn that the referee does not know. */
    PriceEntry price;
    Pencil pencil;
    int asked_help; /* an action that waits while the player is asked about the star, if any */

    /* Set by play_view_draw: where the things that can be clicked are. */
    BoardLayout layout;
    Grid grid;
} PlayView;

void play_view_draw(PlayView *view, const Referee *referee, Animation animation, Rect body,
                    Header *header);
