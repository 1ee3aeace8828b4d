/* The menu's second page: the settings. */
#pragma once

#include "ui/screens/menu_state.h"

/* One line of the page. */
typedef struct {
    const char *label;
    const char *about;        /* NULL where each value has its own */
    void (*edit)(Menu *menu); /* NULL for a setting that steps through its values */
    Setting setting;
} MenuItem;

extern const MenuItem MENU_ITEMS[];
extern const int MENU_ITEM_COUNT;

Text menu_item_value(const Menu *menu, const MenuItem *item);
void menu_item_step(Menu *menu, const MenuItem *item, int direction);

/* What the item is for, or what its present value means. */
const char *menu_item_about(const Menu *menu, const MenuItem *item);
