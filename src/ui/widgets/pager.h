/* Wrapped text that scrolls. */
#pragma once

#include "base/lang.h"
#include "term/draw.h"
#include "ui/keys.h"

enum { PAGER_UP = ACTION_OWN, PAGER_DOWN, PAGER_PAGE_UP, PAGER_PAGE_DOWN };

/* Rows for a screen's key table. */
// clang-format off
#define PAGER_BINDINGS                                                                             \
    {PAGER_UP, {K_UP, 'k'}, N_("scroll"), N_("Move up"), 0, 0},                                    \
    {PAGER_DOWN, {K_DOWN, 'j'}, N_("scroll"), N_("Move down"), 0, 0},                              \
    {PAGER_PAGE_UP, {K_PAGE_UP}, NULL, N_("Move up a page"), 0, 0},                                \
    {PAGER_PAGE_DOWN, {K_PAGE_DOWN, ' '}, NULL, N_("Move down a page"), 0, 0}
// clang-format on

/* The text is put anew for each frame; only `scroll` carries over. All zeros is the top. */
typedef struct {
    Rect area;
    int scroll, lines;
} Pager;

/* Starts a frame's text in `area`. */
void pager_begin(Pager *pager, Rect area);

/* A pen at the start of the next line, for a label. */
Pen pager_pen(const Pager *pager);

/* Adds a paragraph; empty text is an empty line. */
void pager_put(Pager *pager, int indent, Style style, const char *text);

/* For the header, once all is put: whether there is more. */
const char *pager_status(const Pager *pager);

/* Scrolls for one of the actions above. */
void pager_act(Pager *pager, int action);
