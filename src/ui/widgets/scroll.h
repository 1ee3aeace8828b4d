/* Two things that scroll: a List of items with one selected, and a Pager of wrapped text. Each has
 * rows for a screen's key table. */
#pragma once

#include "ui/app.h"

enum {
    LIST_OPEN = ACTION_SCROLL,
    SCROLL_UP,
    SCROLL_DOWN,
    LIST_FIRST,
    LIST_LAST,
    SCROLL_PAGE_UP,
    SCROLL_PAGE_DOWN
};

/* ---- List ---- */

// clang-format off
#define LIST_BINDINGS(open_word)                                                                   \
    {LIST_OPEN, {K_ENTER}, open_word, N_("Open the marked item, or click it"), 0, 0},              \
    {SCROLL_UP, {K_UP, 'k', K_PAGE_UP}, N_("move"), N_("Move up"), 0, 0},                          \
    {SCROLL_DOWN, {K_DOWN, 'j', K_PAGE_DOWN}, N_("move"), N_("Move down"), 0, 0},                  \
    {LIST_FIRST, {K_HOME}, NULL, N_("Go to the start"), 0, 0},                                     \
    {LIST_LAST, {K_END}, NULL, N_("Go to the end"), 0, 0}
// clang-format on

/* The caller sets `count` and `focus`; list_draw notes `scroll` and `area`, for clicks. */
typedef struct {
    int count, focus, scroll;
    Rect area;
} List;

/* Writes one item with `pen`, which stands after the mark. */
typedef void ListDrawer(void *context, int index, Pen pen, bool focused);

void list_draw(List *list, Rect area, ListDrawer *draw_item, void *context);

/* An item's name, highlighted if it has the focus. */
void list_put_label(Pen *pen, const char *label, bool focused);

/* Handles SCROLL_UP, SCROLL_DOWN, LIST_FIRST or LIST_LAST. */
void list_move(List *list, int action);

/* Selects the item under a click; false for any other event. */
bool list_click(List *list, const Event *event);

/* ---- Pager ---- */

// clang-format off
#define PAGER_BINDINGS                                                                             \
    {SCROLL_UP, {K_UP, 'k'}, N_("scroll"), N_("Move up"), 0, 0},                                   \
    {SCROLL_DOWN, {K_DOWN, 'j'}, N_("scroll"), N_("Move down"), 0, 0},                             \
    {SCROLL_PAGE_UP, {K_PAGE_UP}, NULL, N_("Move up a page"), 0, 0},                               \
    {SCROLL_PAGE_DOWN, {K_PAGE_DOWN, ' '}, NULL, N_("Move down a page"), 0, 0}
// clang-format on

/* The first member of a screen of text. For every frame, call pager_begin and then put all of the
 * text; lines out of view are clipped. Only `scroll` carries over, and it starts at the top. */
typedef struct {
    Screen screen;
    Rect area;
    int scroll, lines;
} Pager;

void pager_begin(Pager *pager, Rect area);

/* A pen at the start of the next line, for a label. */
Pen pager_pen(const Pager *pager);

/* Adds a paragraph; empty text is an empty line. */
void pager_put(Pager *pager, int indent, Style style, const char *text);

/* For the header, once all is put: whether there is more. */
const char *pager_status(const Pager *pager);

/* Scrolls for one of the actions above. */
void pager_act(Screen *screen, int action);
