#include "ui/loop.h"

#include <string.h>

#include "base/lang.h"
#include "base/utf8.h"
#include "term/draw.h"
#include "term/events.h"
#include "term/term.h"
#include "ui/app.h"
#include "ui/keys.h"
#include "ui/screens/screens.h"
#include "ui/widgets/stepper.h"

/* The live keys, along the bottom. They can be clicked. */

/* Where each key was drawn. */
typedef struct {
    int count;
    struct {
        Rect area;
        uint32_t key;
    } spots[MOST_BINDINGS];
} Footer;

/* Neighbouring bindings that share a word, as in "← → take". */
typedef struct {
    int first, count;
    int width;
    bool essential;
} Group;

static int group_keys(const KeyMap *keys, Group *groups) {
    int count = 0;
    const char *word = NULL;
    for (int k = 0; k < keys->count; k++) {
        const Binding *binding = keys->bindings[k];
        const bool joins = word && binding->footer && strcmp(word, binding->footer) == 0;
        word = binding->footer;
        if (!word)
            continue;

        if (!joins)
            groups[count++] =
                (Group){k, 0, utf8_width(_(word)),
                        binding->action == ACTION_HELP || binding->action == ACTION_QUIT};
        groups[count - 1].count++;
        groups[count - 1].width += utf8_width(key_name(binding->keys[0]).s) + 1;
    }
    return count;
}

/* The first group from which on all fit in one line. */
static int last_line_start(const Group *groups, int count, int width, int gap) {
    for (int used = -gap; count > 0 && used + gap + groups[count - 1].width <= width; count--)
        used += gap + groups[count - 1].width;
    return count;
}

/* The help lists whatever has to go. */
static int drop_last_optional(Group *groups, int count) {
    int last = count - 1;
    while (last > 0 && groups[last].essential)
        last--;
    memmove(groups + last, groups + last + 1, (size_t)(count - last - 1) * sizeof *groups);
    return count - 1;
}

static void draw_group(Footer *footer, Pen *pen, const KeyMap *keys, Group group) {
    for (int k = 0; k < group.count; k++) {
        const Binding *binding = keys->bindings[group.first + k];
        const int x = pen->x;
        pen_put(pen, STYLE_KEY, key_name(binding->keys[0]).s);
        pen->x++;
        if (k == group.count - 1)
            pen_put(pen, STYLE_PLAIN, _(binding->footer));

        footer->spots[footer->count].area = (Rect){x, pen->y, pen->x - x, 1};
        footer->spots[footer->count++].key = binding->keys[0];
    }
}

static void draw_groups(Footer *footer, Pen *pen, const KeyMap *keys, const Group *groups,
                        int count, int gap) {
    for (int k = 0; k < count; k++, pen->x += gap)
        draw_group(footer, pen, keys, groups[k]);
}

/* `area` is two lines: a rule and the keys. Keys that do not fit go at the start of the rule. */
static void footer_draw(Footer *footer, Rect area, const KeyMap *keys) {
    const Rect inside = rect_inset(area, 1);
    Group groups[MOST_BINDINGS];
    int count = group_keys(keys, groups);
    const bool is_roomy = last_line_start(groups, count, inside.width, 3) == 0;
    const int gap = is_roomy ? 3 : 2;

    int split = last_line_start(groups, count, inside.width, gap);
    while (count > 1 && last_line_start(groups, split, inside.width, gap) > 0) {
        count = drop_last_optional(groups, count);
        split = last_line_start(groups, count, inside.width, gap);
    }

    Pen upper = pen_at(inside, 0);
    draw_groups(footer, &upper, keys, groups, split, gap);
    Pen rule = pen_at(area, 0);
    if (split > 0)
        rule.x = upper.x - 1;
    pen_repeat(&rule, STYLE_QUIET, "─", rule.right - rule.x);

    Pen lower = pen_at(inside, 1);
    draw_groups(footer, &lower, keys, groups + split, count - split, gap);
}

/* The key shown at a place, or 0. */
static uint32_t footer_key_at(const Footer *footer, int x, int y) {
    for (int k = 0; k < footer->count; k++)
        if (rect_holds(footer->spots[k].area, x, y))
            return footer->spots[k].key;
    return 0;
}

/* What surrounds every screen: the header, the notice and the footer of live keys. */

enum { SMALLEST_WIDTH = 40, SMALLEST_HEIGHT = 12 };

/* What was last drawn. */
typedef struct {
    bool too_small;
    Footer footer;
} Frame;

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
    window = rect_middle(window, kind->largest_size ? kind->largest_size(app->top) : TEXT_STAGE);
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

/* Draws the top screen and shows it. */
static void frame_draw(Frame *frame, App *app) {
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

static void serve(App *app, int action) {
    if (action == ACTION_HELP)
        help_open(app);
    else if (action == ACTION_BACK)
        app_pop(app);
    else if (action == ACTION_QUIT)
        app->quit = true;
    else if (action == ACTION_REDRAW)
        term_repaint();
    else if (action == ACTION_SUSPEND)
        term_suspend(STOP_JOB);
    else if (action != ACTION_NONE)
        app->top->kind->act(app->top, action);
}

/* The wheel moves or scrolls where the arrows do, and otherwise steps; 0 where it does nothing. */
static uint32_t key_of_wheel(const App *app, uint32_t arrow) {
    const KeyMap keys = app_keys(app);
    if (keymap_action(&keys, arrow) != ACTION_NONE)
        return arrow;

    const bool steps = keymap_action(&keys, K_PAGE_UP) == STEP_BACK;
    if (!steps)
        return 0;
    return arrow == K_UP ? K_PAGE_UP : K_PAGE_DOWN;
}

/* Turns what stands for a key into that key. */
static Event translate(const App *app, const Frame *frame, Event event) {
    uint32_t key = 0;
    if (event.kind == EVENT_CLICK)
        key = footer_key_at(&frame->footer, event.x, event.y);
    else if (event.kind == EVENT_WHEEL)
        key = key_of_wheel(app, event.key);
    else if (event.kind == EVENT_KEY && (!app_is_typing(app) || frame->too_small))
        key = key_fold(event.key);
    return key ? (Event){.kind = EVENT_KEY, .key = key, .early = event.early} : event;
}

/* A key that only does not apply just now, as on a double tap, passes in silence. */
static void tell_of_dead_key(App *app, uint32_t key) {
    const bool is_character = key > ' ' && key < K_LEFT;
    const bool is_bound = key_is_bound(app->top->kind->keys, key);

    if (key == 'U' && is_bound)
        app->notice = text_of(_("There is nothing to redo. Is Caps Lock on?"));
    else if (is_character && !is_bound)
        app->notice = text_format(
            key < UTF8_ASCII_END
                ? _("The key %s does nothing here. ? lists the keys.")
                : _("The key %s does nothing here. Switch the keyboard to Latin letters."),
            key_name(key).s);
}

static void handle_input(App *app, const Frame *frame, Event event) {
    if (app->top->kind->interrupt)
        app->top->kind->interrupt(app->top);

    const int action = app_action(app, &event);
    if (event.kind == EVENT_WHEEL)
        return;
    if (action == ACTION_REDRAW || action == ACTION_SUSPEND) {
        serve(app, action);
        return;
    }
    if (frame->too_small) {
        app->quit = event.key == 'q'; /* nothing else may happen unseen */
        return;
    }

    app->notice.s[0] = '\0';
    const ScreenKind *kind = app->top->kind;
    if (kind->intercept && kind->intercept(app->top, &event))
        return;
    if (action == ACTION_NONE && event.kind == EVENT_KEY)
        tell_of_dead_key(app, event.key);

    /* Whatever came along with a letter that means nothing here was not typed as keys. */
    const bool is_stray_text = app->notice.s[0] && event.key < UTF8_ASCII_END && event.key != 'U';
    if (is_stray_text)
        event_drop_waiting_text();
    serve(app, action);
}

static void show(App *app, Frame *frame) {
    frame_draw(frame, app);
    if (!app->top->kind->shown)
        return;

    const Text notice = app->notice;
    const bool has_more = app->top->kind->shown(app->top);
    if (has_more || strcmp(notice.s, app->notice.s) != 0)
        frame_draw(frame, app);
}

/* A deadline that is already running is kept, so that a resize does not put it off. */
static int64_t next_deadline(const App *app, const Frame *frame, int64_t running) {
    const ScreenKind *kind = app->top->kind;
    const int pause = kind->pause_ms && !frame->too_small ? kind->pause_ms(app->top) : NO_TICK;
    if (pause == NO_TICK)
        return NO_DEADLINE;
    return running == NO_DEADLINE ? event_clock() + pause : running;
}

void loop_run(App *app) {
    Frame frame;
    int64_t deadline = NO_DEADLINE;
    while (!app->quit) {
        show(app, &frame);
        deadline = next_deadline(app, &frame, deadline);
        const Event event = event_next(deadline, app_is_typing(app) && !frame.too_small);
        if (event.kind == EVENT_REDRAW)
            continue;

        deadline = NO_DEADLINE;
        if (event.kind == EVENT_QUIT)
            app->quit = true;
        else if (event.kind == EVENT_TIMER)
            app->top->kind->tick(app->top);
        else
            handle_input(app, &frame, translate(app, &frame, event));
    }
}
