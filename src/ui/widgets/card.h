/* The card that ends a game: a headline, two totals, some notes, and the key that goes on. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"
#include "ui/widgets/figures.h"

/* What to draw. */
typedef struct {
    const Notes *notes; /* the first is the headline */
    const char *names[2];
    Digits totals[2];
    Scale scale;       /* of the totals; as text they are left to the headline */
    const Game *match; /* for a scoreboard of its rows; may be NULL */
    Text badge;        /* in the top edge; may be empty */
    Text key;          /* in the bottom edge */
} CardView;

/* The room that it takes in a body of this width. */
Size card_size(const CardView *view, int width);

/* Draws in the middle of `area`'s columns, leaving out the last notes if it has too few lines.
 * Returns where the key is. */
Rect card_draw(const CardView *view, Rect area);
