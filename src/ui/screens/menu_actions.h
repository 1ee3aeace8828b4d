/* The menu's first page: the path, and the other things to do. */
#pragma once

#include "ui/screens/menu_state.h"

/* In the order of the page. */
typedef enum {
    MENU_PATH,
    MENU_CONTINUE,
    MENU_HOTSEAT,
    MENU_DEMO,
    MENU_LEARN,
    MENU_RUN,
    MENU_DAILY_RUN,
    MENU_PAST_GAMES,
    MENU_STATS,
    MENU_CUSTOM,
    MENU_PUZZLES,
    MENU_DAILY_PUZZLE,
    MENU_ACTIONS,
} MenuAction;

const char *menu_actions_label(MenuAction action);

/* How it stands, for beside the label; may be empty. */
Text menu_actions_state(const Menu *menu, MenuAction action);
Text menu_actions_about(const Menu *menu, MenuAction action);
void menu_actions_open(Menu *menu, MenuAction action);

/* The opening minute of the marked step, whether or not it has been seen. */
void menu_actions_open_primer(Menu *menu);
