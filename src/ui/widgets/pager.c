#include "ui/widgets/pager.h"

#include "base/utf8.h"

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

void pager_act(Pager *pager, int action) {
    const bool by_line = action == PAGER_UP || action == PAGER_DOWN;
    const int distance = by_line ? 1 : pager->area.height - 1;
    const bool up = action == PAGER_UP || action == PAGER_PAGE_UP;

    pager->scroll = clamp_int(pager->scroll + (up ? -distance : distance), 0,
                              pager->lines - pager->area.height);
}
