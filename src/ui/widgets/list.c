#include "ui/widgets/list.h"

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

void list_move(List *list, int action) {
    int wanted = list->focus + 1;
    if (action == LIST_UP)
        wanted = list->focus - 1;
    else if (action == LIST_FIRST)
        wanted = 0;
    else if (action == LIST_LAST)
        wanted = list->count - 1;

    list->focus = clamp_int(wanted, 0, list->count - 1);
}

bool list_click(List *list, const Event *event) {
    if (event->kind != EVENT_CLICK || !rect_holds(list->area, event->x, event->y))
        return false;

    list->focus = list->scroll + event->y - list->area.y;
    return true;
}
