/* What surrounds every screen: the header, the notice and the footer of live keys. */
#pragma once

#include "ui/app.h"
#include "ui/footer.h"

enum { SMALLEST_WIDTH = 40, SMALLEST_HEIGHT = 12 };

/* What was last drawn. */
typedef struct {
    bool too_small;
    Footer footer;
} Frame;

/* Draws the top screen and shows it. */
void frame_draw(Frame *frame, App *app);
