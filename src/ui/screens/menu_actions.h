/* The menu's path, and the other things to do. */
#pragma once

#include "ui/screens/menu_state.h"

/* Fills `actions` with those of the present page, and returns how many there are. */
int menu_actions_list(const Menu *menu, MenuAction actions[MENU_ACTIONS]);

const char *menu_actions_label(MenuAction action);

/* How it stands, for beside the label; may be empty. */
Text menu_actions_state(const Menu *menu, MenuAction action);
Text menu_actions_about(const Menu *menu, MenuAction action);
void menu_actions_open(Menu *menu, MenuAction action);

/* The opening minute of the marked step, whether or not it has been seen. */
void menu_actions_open_primer(Menu *menu);
