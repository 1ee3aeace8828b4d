#include "ui/frame.h"

#include <string.h>

#include "base/lang.h"

/* For a screen of text, whose lines are hard to read if they are longer. */
static const Size TEXT_STAGE = {100, 36};

static void draw_header(Rect area, const Header *header) {
    const Rect line = rect_inset(area, 1);
    const char *status = header->status.s;

    /* A status that is too long loses its leading parts; the title gives way to the last. */
    const int room = line.width - utf8_width(header->title.s) - 2;
    while (utf8_width(status) > room && strstr(status, " · "))
        status = strstr(status, " · ") + strlen(" · ");

    Pen pen = pen_at(line, 0);
    pen.right -= status[0] ? min_int(utf8_width(status) + 2, line.width / 2) : 0;
    pen_put(&pen, STYLE_TITLE, header->title.s);
    draw_right((Rect){pen.x + 2, line.y, line.x + line.width - pen.x - 2, 1}, 0, STYLE_PLAIN,
               status);

    pen = pen_at(area, 1);
    pen_repeat(&pen, STYLE_QUIET, "─", area.width);
}

static void draw_screen(Frame *frame, App *app, Rect window) {
    const ScreenKind *kind = app->top->kind;
    window = rect_middle(window, kind->stage ? kind->stage(app->top) : TEXT_STAGE);
    const Rect header_area = rect_cut_top(&window, 2);
    const KeyMap keys = app_keys(app);
    if (keys.is_bare)
        draw_right(rect_cut_bottom(&window, 1), 0, STYLE_QUIET, text_format("? %s ", _("help")).s);
    else
        footer_draw(&frame->footer, rect_cut_bottom(&window, 2), &keys);

    Rect body = rect_inset(window, window.width >= 70 ? 2 : 1);
    const int notice_lines = utf8_line_count(app->notice.s, body.width);
    const Rect notice = rect_cut_bottom(&body, min_int(notice_lines, body.height / 2));
    draw_paragraph(notice, STYLE_BAD, app->notice.s);

    Header header = {.title = text_of(_("STONE GAME"))};
    draw_focus(pen_at(body, 0));
    kind->draw(app->top, body, &header);
    draw_header(header_area, &header);
    if (!app_is_typing(app))
        draw_focus(pen_at(notice, 0));
}

void frame_draw(Frame *frame, App *app) {
    const Rect window = draw_begin();
    frame->too_small = window.width < SMALLEST_WIDTH || window.height < SMALLEST_HEIGHT;
    frame->footer.count = 0;

    if (frame->too_small)
        draw_paragraph(window, STYLE_STRONG,
                       text_format(_("Needs %dx%d; this window is %dx%d. Enlarge it, or press q."),
                                   SMALLEST_WIDTH, SMALLEST_HEIGHT, window.width, window.height)
                           .s);
    else
        draw_screen(frame, app, window);
    draw_show();
}
