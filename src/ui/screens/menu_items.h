/* What the menu offers: things to do, then settings. */
#pragma once

#include "ui/app.h"

/* The screen, with where each item was last drawn. */
typedef struct {
    Screen screen;
    OwnedRow typed; /* empty when rows are dealt */
    Row row;        /* the view of it */
    int focus;
    Rect areas[32];
} Menu;

/* A thing to do, or a setting. */
typedef struct {
    const char *label;
    const char *about;
    void (*open)(Menu *menu); /* NULL for a setting that steps through its values */
    Setting setting;
} MenuItem;

extern const MenuItem MENU_ITEMS[];
extern const int MENU_ITEM_COUNT, MENU_ACTION_COUNT;

/* For the items after the actions. */
Text menu_item_value(const Menu *menu, const MenuItem *item);
void menu_item_step(Menu *menu, const MenuItem *item, int direction);

/* What the item does, or what its present value means. */
const char *menu_item_about(const Menu *menu, const MenuItem *item);
