/* The menu's state, which its two pages share: things to do, and settings. */
#pragma once

#include "coach/ladder.h"
#include "coach/progress.h"
#include "ui/app.h"

enum { MOST_MENU_ITEMS = 16 };

/* What the records say is read after a frame, so that no number of them slows the first. */
typedef struct {
    Screen screen;
    bool on_settings;
    int action, setting;         /* the marked item of each page */
    Rect areas[MOST_MENU_ITEMS]; /* where the page's items were drawn */
    Rect step_areas[PATH_STEPS];

    OwnedRow typed;  /* empty when rows are dealt */
    Row row;         /* the view of it */
    bool customised; /* a game has been set up, so Enter is to start that one */

    bool knows_records;
    Progress progress;
    Ladder ladder;
    Level step;
} Menu;

/* The typed row, or NULL. */
static inline const Row *menu_row(const Menu *menu) {
    return menu->row.piles ? &menu->row : NULL;
}
