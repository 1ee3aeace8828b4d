/* The menu's page of settings. */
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

/* Gives a setting its next value, or with a `direction` of -1 the one before. */
void menu_setting_step(Menu *menu, Setting setting, int direction);

/* What the item is for, or what its present value means. */
Text menu_item_about(const Menu *menu, const MenuItem *item);
