/* Large characters made of blocks: digits, a minus, and the letters of the game's name. */
#pragma once

#include "term/draw.h"

/* Ordinary text, then dots of one column and of two. */
typedef enum { SCALE_TEXT, SCALE_LARGE, SCALE_HUGE } Scale;

Size big_digits_size(const char *text, Scale scale);

/* Writes at the top of `area`, in the middle. */
void big_digits_draw(Rect area, Style style, const char *text, Scale scale);
