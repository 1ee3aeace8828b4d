/* Lists and pagers.
 *
 * A list scrolls to keep its selection in the middle, so a resize cannot lose it. A pager counts
 * the lines that are put into it, and so knows after each frame how far it can scroll. */
#include "ui/widgets/scroll.h"

void list_draw(List *list, Rect area, ListDrawer *draw_item, void *context) {
    list->scroll = clamp_int(list->focus - area.height / 2, 0, list->count - area.height);
    area.height = min_int(area.height, list->count);
    list->area = area;

    const bool scrolls = area.height < list->count;
    for (int line = 0; line < area.height; line++) {
        const bool focused = list->scroll + line == list->focus;
        Pen pen = pen_at(area, line);
        if (scrolls)
            pen.right--; /* for the arrows */
        if (focused)
            draw_focus(pen);
        pen_put(&pen, STYLE_KEY, focused ? "▶" : " ");
        draw_item(context, list->scroll + line, pen, focused);
    }

    draw_right(area, 0, STYLE_KEY, list->scroll > 0 ? "↑" : "");
    draw_right(area, area.height - 1, STYLE_KEY,
               list->scroll + area.height < list->count ? "↓" : "");
}

void list_put_label(Pen *pen, const char *label, bool focused) {
    pen_put(pen, focused ? STYLE_SELECTED : STYLE_STRONG, text_format(" %s ", label).s);
}

void list_move(List *list, int action) {
    if (action == LIST_FIRST || action == LIST_LAST)
        list->focus = action == LIST_FIRST ? 0 : list->count - 1;
    else
        list->focus += action == SCROLL_UP ? -1 : 1;
    list->focus = clamp_int(list->focus, 0, list->count - 1);
}

bool list_click(List *list, const Event *event) {
    if (!event_clicks(event, list->area))
        return false;

    list->focus = list->scroll + event->y - list->area.y;
    return true;
}

void pager_begin(Pager *pager, Rect area) {
    pager->area = area;
    pager->lines = 0;
}

Pen pager_pen(const Pager *pager) {
    return pen_at(pager->area, pager->lines - pager->scroll);
}

void pager_put(Pager *pager, int indent, Style style, const char *text) {
    do {
        const char *rest = NULL;
        Pen pen = pager_pen(pager);
        pen.x += indent;
        pen_put_bytes(&pen, style, text, utf8_wrap(text, pager->area.width - indent, &rest));
        text = rest;
        pager->lines++;
    } while (*text);
}

const char *pager_status(const Pager *pager) {
    return pager->scroll + pager->area.height < pager->lines ? _("more below ↓") : "";
}

void pager_act(Screen *screen, int action) {
    Pager *pager = (Pager *)screen;
    const bool by_line = action == SCROLL_UP || action == SCROLL_DOWN;
    const int distance = by_line ? 1 : pager->area.height - 1;
    const bool up = action == SCROLL_UP || action == SCROLL_PAGE_UP;

    pager->scroll = clamp_int(pager->scroll + (up ? -distance : distance), 0,
                              pager->lines - pager->area.height);
}
