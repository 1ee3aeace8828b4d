/* The list of lessons, with marks for the core lessons and for those that are done, and a caption
 * about the one in focus. */
#include "learn/course.h"
#include "ui/screens/screens.h"
#include "ui/widgets/scroll.h"

typedef struct {
    Screen screen;
    List list;
    OwnedRow row; /* for the lessons to run on; if empty, each uses its example */
} CourseScreen;

enum { TITLE_COLUMN = 18, LIST_WIDTH = 50, CAPTION_HEIGHT = 2 };

static const Binding KEYS[] = {LIST_BINDINGS(N_("start")), {0}};

static void draw_item(void *context, int index, Pen pen, bool focused) {
    const CourseScreen *course = context;
    const char *name = COURSE_NAMES[index];
    const int left = pen.x;

    const bool done = settings_has_lesson(&course->screen.app->session->settings, name);
    pen_put(&pen, STYLE_GOOD, done ? "✓" : " ");

    if (index == COURSE_LECTURE)
        pen_put(&pen, STYLE_QUIET, "   ");
    else
        pen_put(&pen, STYLE_QUIET, text_format("%2d ", index + 1).s);
    pen_put(&pen, STYLE_TITLE, course_is_core(index) ? "★" : " ");

    const bool room_for_name = pen.right - left >= LIST_WIDTH - 4;
    if (room_for_name) {
        pen_put(&pen, STYLE_KEY, text_format(" %s", name).s);
        pen.x = left + TITLE_COLUMN;
    }

    const Style style = course_is_core(index) ? STYLE_STRONG : STYLE_PLAIN;
    pen_put(&pen, focused ? STYLE_SELECTED : style,
            text_format(" %s ", course_text(name, "title")).s);
}

static void draw_caption(Rect area, const char *about) {
    if (utf8_width(about) <= area.width)
        draw_centered(area, 1, STYLE_PLAIN, about);
    else
        draw_paragraph(area, STYLE_PLAIN, about);
}

static void draw(Screen *screen, Rect body, Header *header) {
    CourseScreen *course = (CourseScreen *)screen;
    header->title = text_of(_("THE COURSE"));
    header->status = text_of(_("★ core lessons"));

    const int spare = body.height - COURSE_ENTRIES - CAPTION_HEIGHT;
    rect_cut_top(&body, spare / 2);
    rect_cut_bottom(&body, spare - spare / 2);

    const char *about = course_text(COURSE_NAMES[course->list.focus], "about");
    draw_caption(rect_cut_bottom(&body, CAPTION_HEIGHT), about);

    const int margin = max_int(0, body.width - LIST_WIDTH) / 2;
    list_draw(&course->list, rect_inset(body, margin), draw_item, course);
}

static void act(Screen *screen, int action) {
    CourseScreen *course = (CourseScreen *)screen;
    const Row row = owned_row_view(&course->row);
    const Syllabus syllabus = course_syllabus(course->list.focus);

    if (action == LIST_OPEN)
        lesson_open(screen->app, &syllabus, row.piles ? &row : NULL, false);
    else
        list_move(&course->list, action);
}

static bool handle_event(Screen *screen, const Event *event) {
    const bool clicked = list_click(&((CourseScreen *)screen)->list, event);
    if (clicked)
        act(screen, LIST_OPEN);
    return clicked;
}

static void release(Screen *screen) {
    owned_row_free(&((CourseScreen *)screen)->row);
}

void course_open(App *app, int focus, const Row *row) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("The core lessons, marked ★, lead from the rules to working code. Each lesson "
                    "runs on any row, and is done, ✓, when its quiz is passed."),
        .draw = draw,
        .act = act,
        .handle_event = handle_event,
        .release = release};

    CourseScreen *course = app_push(app, &kind, sizeof *course);
    course->list = (List){.count = COURSE_ENTRIES, .focus = focus};
    if (row)
        course->row = owned_row_copy(row);
}
