/* Draws the coach's notes: labels in a column, with each note's text wrapped beside its label. */
#pragma once

#include "coach/notes.h"
#include "term/draw.h"

/* The lines that the notes need, leaving out the empty lines that they would like. */
int panel_height(const Notes *notes, int width);

Style panel_style(Tone tone);

/* Draws from the top of `area`. Spare lines go above `spaced` notes. */
void panel_draw(const Notes *notes, Rect area);

/* Draws the notes at the bottom of `body`, and cuts that part off. They get the lines that they
 * need, and at least `steady` so that the picture above does not jump from step to step. The
 * picture always keeps `picture` lines; the notes are shortened if that leaves too few. */
void panel_draw_at_bottom(Notes *notes, Rect *body, int steady, int picture);
