/* How the menu is drawn. */
#pragma once

#include "ui/screens/menu_state.h"

/* The column, from the start of a setting's area, of the arrow that steps it back. */
enum { MENU_ARROW_COLUMN = 12 };

/* How many of the actions beneath the path stand in the first column. */
enum { MENU_COLUMN = MENU_LEARN };

enum { MENU_EMBLEM_PILES = 6 };

void menu_view_draw(Menu *menu, Rect body, Header *header);
