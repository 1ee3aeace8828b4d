/* The menu's state, which its pages share: things to do, more of them, and settings. */
#pragma once

#include "coach/ladder.h"
#include "coach/progress.h"
#include "ui/app.h"

enum { MOST_MENU_ITEMS = 20 };

/* The first page is all that a newcomer needs. */
typedef enum { PAGE_FIRST, PAGE_MORE, PAGE_SETTINGS } MenuPage;

/* In the order of the first two pages. */
typedef enum {
    MENU_PATH,
    MENU_CONTINUE,
    MENU_HOTSEAT,
    MENU_DEMO,
    MENU_LEARN,
    MENU_RUN,
    MENU_DAILY_RUN,
    MENU_SET_GAME, /* the custom game, once there is one */
    MENU_MORE,

    MENU_PAST_GAMES,
    MENU_STATS,
    MENU_CUSTOM,
    MENU_PUZZLES,
    MENU_DAILY_PUZZLE,
    MENU_SETTINGS,
    MENU_ACTIONS,
} MenuAction;

/* What the records say is read after a frame, so that no number of them slows the first. */
typedef struct {
    Screen screen;
    MenuPage page;
    MenuAction action; /* the marked item, on the first two pages */
    int setting;
    Rect areas[MOST_MENU_ITEMS]; /* where the page's items were drawn, by action or setting */
    Rect step_areas[PATH_STEPS];

    OwnedRow typed;  /* empty when rows are dealt */
    Row row;         /* the view of it */
    bool customised; /* a game has been set up, so Enter is to start that one */

    bool is_newcomer; /* no game has been kept yet */
    bool knows_records;
    Progress progress;
    Ladder ladder;
    Level step;
} Menu;

/* A sibling game has no path, so there the first item plays the game of the settings. */
static inline bool menu_has_path(const Menu *menu) {
    return menu->screen.app->visit->settings.game == 0;
}

static inline bool menu_has_set_game(const Menu *menu) {
    return menu->customised && menu_has_path(menu);
}

static inline void menu_turn_to(Menu *menu, MenuPage page) {
    const MenuAction first = menu_has_set_game(menu) ? MENU_SET_GAME : MENU_PATH;
    menu->page = page;
    menu->action = page == PAGE_MORE ? MENU_PAST_GAMES : first;

    /* The game heads the settings, but the level is the one that is changed most. */
    menu->setting = menu_has_path(menu);
}

/* The typed row, or NULL. */
static inline const Row *menu_row(const Menu *menu) {
    return menu->row.piles ? &menu->row : NULL;
}
