/* Styles as curses attributes, for as many colours as the terminal has. */
#pragma once

#include <curses.h>

#include "term/style.h"

void palette_start(bool color);
attr_t palette_attributes(Style style);
