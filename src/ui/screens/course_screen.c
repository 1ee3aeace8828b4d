/* The list of lessons: the core lessons, and then the lecture and the rest under a heading. It
 * shows names and no numbers, because `learn 6` counts the lessons in another order. */
#include "learn/course.h"
#include "ui/screens/screens.h"

typedef struct {
    Screen screen;
    List list;
    int items[COURSE_ENTRIES + 1]; /* an index in the course for each line, or HEADING */
    const Row *row;                /* for the lessons to run on; may be NULL */
} CourseScreen;

enum { HEADING = -1, TITLE_COLUMN = 13, LIST_WIDTH = 50, CAPTION_HEIGHT = 2 };

static const Binding KEYS[] = {LIST_BINDINGS(N_("start")), {0}};

static void draw_item(void *context, int line, Pen pen, bool focused) {
    const CourseScreen *course = context;
    const int index = course->items[line];
    if (index == HEADING) {
        pen_put(&pen, STYLE_TITLE, _("More, for the curious"));
        return;
    }

    const char *name = COURSE_NAMES[index];
    const int left = pen.x;
    const bool done = text_has_word(course->screen.settings->lessons, name);
    pen_put(&pen, STYLE_GOOD, done ? "✓" : " ");

    const bool room_for_name = pen.right - left >= LIST_WIDTH - 10;
    if (room_for_name) {
        pen_put(&pen, STYLE_KEY, text_format(" %s", name).s);
        pen.x = left + TITLE_COLUMN;
    }

    const Style style = course_is_core(index) ? STYLE_STRONG : STYLE_PLAIN;
    pen_put(&pen, focused ? STYLE_SELECTED : style,
            text_format(" %s ", course_text(name, "title")).s);
}

static void draw(Screen *screen, Rect body, Header *header) {
    CourseScreen *course = (CourseScreen *)screen;
    header->title = text_of(_("THE COURSE"));

    body = rect_middle(body, (Size){body.width, 1 + course->list.count + 1 + CAPTION_HEIGHT});
    const char *about = course_text(COURSE_NAMES[course->items[course->list.focus]], "about");
    draw_centered_paragraph(rect_cut_bottom(&body, CAPTION_HEIGHT), STYLE_PLAIN, about);

    body = rect_middle(body, (Size){LIST_WIDTH, body.height});
    draw_paragraph(rect_inset(rect_cut_top(&body, 1), 1), STYLE_TITLE, _("Core lessons"));
    list_draw(&course->list, body, draw_item, course);
}

static void act(Screen *screen, int action) {
    CourseScreen *course = (CourseScreen *)screen;
    const Syllabus syllabus = course_syllabus(course->items[course->list.focus]);

    if (action == LIST_OPEN)
        lesson_open(screen->app, &syllabus, course->row, false);
    else
        do
            list_move(&course->list, action);
        while (course->items[course->list.focus] == HEADING);
}

static int handle_event(Screen *screen, const Event *event, int action) {
    CourseScreen *course = (CourseScreen *)screen;
    if (!list_click(&course->list, event))
        return action;
    return course->items[course->list.focus] == HEADING ? SCROLL_DOWN : LIST_OPEN;
}

void course_open(App *app, int focus, const Row *row) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("The six core lessons lead from the rules to working code. Each lesson runs on "
                    "any row, and is done, ✓, when its quiz is passed."),
        .draw = draw,
        .act = act,
        .handle_event = handle_event};

    CourseScreen *course = app_push(app, &kind, sizeof *course);
    course->row = row;
    int order[COURSE_LESSONS];
    const int core_count = course_order(order);
    for (int k = 0; k < COURSE_LESSONS; k++) {
        if (k == core_count) {
            course->items[course->list.count++] = HEADING;
            course->items[course->list.count++] = COURSE_LECTURE;
        }
        course->items[course->list.count++] = order[k];
    }
    while (course->items[course->list.focus] != focus)
        course->list.focus++;
}
