/* Styles as curses attributes, for as many colours as the terminal has. */
#pragma once

#include <curses.h>

#include "base/theme.h"
#include "term/style.h"

/* Turns colour on, if it is wanted and the terminal has it. Curses must be running. True if it did.
 */
bool palette_start(bool color);
void palette_choose(Theme theme);

/* On a background that is known to be dark, brighter colours read better. True on a change. */
bool palette_set_dark(bool dark);

attr_t palette_attributes(Style style);
