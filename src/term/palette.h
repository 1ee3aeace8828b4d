/* Styles as curses attributes, for as many colours as the terminal has. */
#pragma once

#include <curses.h>

#include "base/theme.h"
#include "term/style.h"

/* Turns colour on, if it is wanted and the terminal has it. Curses must be running. */
void palette_start(bool color);
void palette_choose(Theme theme);
attr_t palette_attributes(Style style);
