#include "ui/screens/course.h"

#include "learn/course.h"
#include "ui/screens/lesson.h"
#include "ui/widgets/list.h"

typedef struct {
    Screen screen;
    List list;
    OwnedRow row;
} Course;

enum { TITLE_COLUMN = 17, LIST_WIDTH = 50 };

static const Binding KEYS[] = {LIST_BINDINGS(N_("start")), {0}};

static void draw_item(void *context, int index, Pen pen, bool focused) {
    const Course *course = context;
    const int x = pen.x;
    const bool done = settings_has_lesson(&course->screen.app->settings, COURSE_NAMES[index]);
    pen_put(&pen, STYLE_GOOD, done ? "✓" : " ");
    pen_put(&pen, STYLE_QUIET, index < COURSE_LESSONS ? text_format("%2d ", index + 1).s : "   ");
    if (pen.right - x >= LIST_WIDTH - 4) {
        pen_put(&pen, STYLE_KEY, text_format(" %s", COURSE_NAMES[index]).s);
        pen.x = x + TITLE_COLUMN;
    }
    pen_put(&pen, focused ? STYLE_SELECTED : STYLE_STRONG,
            text_format(" %s ", course_text(COURSE_NAMES[index], "title")).s);
}

static void draw(Screen *screen, Rect body, Header *header) {
    Course *course = (Course *)screen;
    header->title = text_of(_("THE COURSE"));
    header->status = text_of(_("interval DP, step by step"));
    const char *about = course_text(COURSE_NAMES[course->list.focus], "about");
    const int spare = body.height - COURSE_ENTRIES - 2;
    rect_cut_top(&body, spare / 2);
    rect_cut_bottom(&body, spare - spare / 2);
    const Rect caption = rect_cut_bottom(&body, 2);
    if (utf8_width(about) <= caption.width)
        draw_centered(caption, 1, STYLE_PLAIN, about);
    else
        draw_paragraph(caption, STYLE_PLAIN, about);
    list_draw(&course->list, rect_inset(body, max_int(0, body.width - LIST_WIDTH) / 2), draw_item,
              course);
}

static void act(Screen *screen, int action) {
    Course *course = (Course *)screen;
    const Row row = owned_row_view(&course->row);
    if (action == LIST_OPEN)
        lesson_open(screen->app, course->list.focus, row.piles ? &row : NULL);
    else
        list_move(&course->list, action);
}

static bool intercept(Screen *screen, const Event *event) {
    const bool clicked = list_click(&((Course *)screen)->list, event);
    if (clicked)
        act(screen, LIST_OPEN);
    return clicked;
}

static void release(Screen *screen) {
    owned_row_free(&((Course *)screen)->row);
}

void course_open(App *app, int focus, const Row *row) {
    static const ScreenKind kind = {.keys = KEYS,
                                    .about =
                                        N_("Take the lessons in order. Each runs on any row, and "
                                           "has a quiz. A ✓ marks those that you have finished."),
                                    .draw = draw,
                                    .act = act,
                                    .intercept = intercept,
                                    .release = release};
    Course *course = app_push(app, &kind, sizeof *course);
    if (!course)
        return;
    course->list = (List){.count = COURSE_ENTRIES, .focus = focus};
    if (row && !owned_row_copy(&course->row, row))
        text_fail_memory(&app->notice);
}
