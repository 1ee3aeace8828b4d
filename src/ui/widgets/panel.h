/* The coach's notes on screen: labels in a column, text wrapped beside them. */
#pragma once

#include "coach/notes.h"
#include "term/draw.h"

/* The lines that the notes need, leaving out the empty lines that they would like. */
int panel_height(const Notes *notes, int width);

Style panel_style(Tone tone);

/* Draws from the top of `area`. Spare lines go above `spaced` notes. */
void panel_draw(const Notes *notes, Rect area);

/* Draws the notes at the bottom of `body` and cuts that off. They get what they need, and at
 * least `steady` lines so that the picture above does not jump, but leave it `picture` lines. If
 * that is too little, they are shortened. */
void panel_place(Notes *notes, Rect *body, int steady, int picture);
