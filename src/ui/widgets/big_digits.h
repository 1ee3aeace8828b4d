/* Large characters made of blocks: digits, a few signs, and the letters of the game's name. */
#pragma once

#include "term/draw.h"

/* The number is the width of one dot, in columns. SCALE_TEXT is ordinary text. */
typedef enum { SCALE_TEXT = 0, SCALE_LARGE = 1, SCALE_HUGE = 2 } Scale;

Size big_digits_size(const char *text, Scale scale);

/* Writes at the top of `area`, in the middle. */
void big_digits_draw(Rect area, Style style, const char *text, Scale scale);
