/* The state of the play screen, and its drawing half. play_screen.c has its keys and timing. */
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
    Screen screen;
    Referee referee;
    bool fresh_position; /* the computer has just moved, and the player may not have seen it */
    bool guards_result;  /* the game has just ended, so Enter is ignored for GUARD_MS */

    /* What is drawn that the referee does not know. */
    PriceEntry price;
    Pencil pencil;
    int asked_help; /* an action that waits while the player is asked about the star, if any */

    /* Set by play_view_draw: where the things that can be clicked are. */
    BoardLayout layout;
    Grid grid;
} Play;

void play_view_draw(Screen *screen, Rect body, Header *header);
