/* The main loop, and the parts of the window that every screen shares:
 *
 *     TITLE                        status     the header
 *     ───────────────────────────────────
 *       the screen's own body
 *       a notice, if there is one
 *     ───────────────────────────────────
 *     ← → take   ? help   q quit              the footer, made from the live keys
 *
 * The whole window is drawn again after every event, so a resize needs no handling of its own. */

#include "base/date.h"
#include "term/term.h"
#include "ui/screens/screens.h"

enum { SMALLEST_WIDTH = 40, SMALLEST_HEIGHT = 12 };

/* A place where a click stands for a key. */
typedef struct {
    Rect area;
    uint32_t key;
} Button;

/* What was last drawn. */
typedef struct {
    bool too_small;
    int button_count;
    Button buttons[MOST_BINDINGS + 1];
} Frame;

/* ---- The footer ----
 * Neighbouring bindings that share a word are a group, as in "← → take". */

static bool joins_next(const KeyMap *keys, int index) {
    const char *word = keys->bindings[index].footer;
    const char *next = index + 1 < keys->count ? keys->bindings[index + 1].footer : NULL;
    return word && next && strcmp(word, next) == 0;
}

static int footer_width(const KeyMap *keys, int gap) {
    int width = -gap;
    for (int k = 0; k < keys->count; k++) {
        const Binding *binding = &keys->bindings[k];
        if (binding->footer)
            width += utf8_width(key_name(binding->keys[0]).s) + 1 +
                     (joins_next(keys, k) ? 0 : utf8_width(_(binding->footer)) + gap);
    }
    return width;
}

/* Drops the last group other than help, which lists every key. Quit outlasts all but the first two
 * of the screen's own. */
static void drop_group(KeyMap *keys) {
    enum { KEPT_BEFORE_QUIT = 2 };
    Binding *bindings = keys->bindings;
    int groups = 0;
    for (int k = 0; k < keys->count; k++)
        groups += bindings[k].footer && !joins_next(keys, k);

    int last = keys->count - 1;
    while (!bindings[last].footer || bindings[last].action == ACTION_HELP ||
           (bindings[last].action == ACTION_QUIT && groups > KEPT_BEFORE_QUIT + 2))
        last--;
    while (last > 0 && joins_next(keys, last - 1))
        bindings[last--].footer = NULL;
    bindings[last].footer = NULL;
}

/* `area` is two lines: a rule, and as many of the keys as fit. */
static void draw_footer(Frame *frame, Rect area, KeyMap keys) {
    const Rect inside = rect_inset(area, 1);
    while (footer_width(&keys, 2) > inside.width)
        drop_group(&keys);
    const int gap = footer_width(&keys, 3) <= inside.width ? 3 : 2;

    draw_fill(area, 0, STYLE_QUIET, "─");
    Pen pen = pen_at(inside, 1);
    for (int k = 0; k < keys.count; k++) {
        const Binding *binding = &keys.bindings[k];
        if (!binding->footer)
            continue;

        const int x = pen.x;
        pen_put(&pen, STYLE_KEY, key_name(binding->keys[0]).s);
        pen.x++;
        pen_put(&pen, STYLE_PLAIN, joins_next(&keys, k) ? "" : _(binding->footer));
        frame->buttons[frame->button_count++] =
            (Button){{x, pen.y, pen.x - x, 1}, binding->keys[0]};
        pen.x += joins_next(&keys, k) ? 0 : gap;
    }
}

/* ---- The frame ---- */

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

    if (header->mode) {
        draw_fill(area, 1, STYLE_SELECTED, " ");
        draw_centered(area, 1, STYLE_SELECTED, header->mode);
    } else {
        draw_fill(area, 1, STYLE_QUIET, "─");
    }
}

static void draw_enter_button(Frame *frame, Rect card, const KeyMap *keys) {
    const Binding *enter = key_find(keys->bindings, K_ENTER);
    if (card.height == 0 || !enter || !enter->footer)
        return;

    const Text text = text_format(" %s %s ", key_name(K_ENTER).s, _(enter->footer));
    const Rect area = rect_middle(rect_cut_bottom(&card, 1), (Size){utf8_width(text.s), 1});
    draw_centered(area, 0, STYLE_SELECTED, text.s);
    frame->buttons[frame->button_count++] = (Button){area, K_ENTER};
}

static bool is_typing(const App *app) {
    return app_state(app) & STATE_TYPING;
}

static void draw_screen(Frame *frame, App *app, Rect window) {
    window = rect_middle(window, app->top->largest);
    const Rect header_area = rect_cut_top(&window, 2);
    const KeyMap keys = app_keys(app);
    if (app_state(app) & STATE_NO_FOOTER)
        draw_right(rect_cut_bottom(&window, 1), 0, STYLE_QUIET,
                   text_format("PgDn %s   ? %s ", _("next"), _("help")).s);
    else
        draw_footer(frame, rect_cut_bottom(&window, 2), keys);

    Rect body = rect_inset(window, window.width >= 70 ? 2 : 1);
    const int notice_lines = utf8_line_count(app->notice->s, body.width);
    const Rect notice = rect_cut_bottom(&body, min_int(notice_lines, body.height / 2));
    draw_paragraph(notice, STYLE_BAD, app->notice->s);

    Header header = {.title = text_of(_("STONE GAME"))};
    if (app_state(app) & STATE_FUSING)
        header.mode = _("FUSING: arrows pick a peak; Esc stops");
    draw_focus(pen_at(body, 0));
    app->top->kind->draw(app->top, body, &header);
    draw_header(header_area, &header);
    draw_enter_button(frame, header.card, &keys);
    if (!is_typing(app))
        draw_focus(pen_at(notice, 0));
}

static void draw_frame(Frame *frame, App *app) {
    const Rect window = draw_begin();
    frame->too_small = window.width < SMALLEST_WIDTH || window.height < SMALLEST_HEIGHT;
    frame->button_count = 0;

    if (frame->too_small)
        draw_paragraph(window, STYLE_STRONG,
                       text_format(_("Needs %dx%d; this window is %dx%d. Enlarge it, or press q."),
                                   SMALLEST_WIDTH, SMALLEST_HEIGHT, window.width, window.height)
                           .s);
    else
        draw_screen(frame, app, window);
    draw_show();
}

/* Draws the frame, lets the screen do its slow work, and draws again if that changed anything. */
static void show(App *app, Frame *frame) {
    draw_frame(frame, app);
    if (!app->top->kind->after_draw)
        return;

    const Text notice = *app->notice;
    const bool has_more = app->top->kind->after_draw(app->top);
    if (has_more || strcmp(notice.s, app->notice->s) != 0)
        draw_frame(frame, app);
}

/* ---- Input ---- */

static int action_of(const App *app, uint32_t key) {
    const KeyMap keys = app_keys(app);
    const Binding *binding = key_find(keys.bindings, key);
    return binding ? binding->action : ACTION_NONE;
}

static void do_action(App *app, int action) {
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

/* Tracking the mouse takes the wheel away from the terminal, so it should do something here. It
 * acts as the up and down arrows if those are live, or else steps a stepper. 0 if neither. */
static uint32_t key_of_wheel(const App *app, uint32_t arrow) {
    if (action_of(app, arrow) != ACTION_NONE)
        return arrow;

    const uint32_t page = arrow == K_UP ? K_PAGE_UP : K_PAGE_DOWN;
    return action_of(app, K_PAGE_UP) == STEP_BACK ? page : 0;
}

/* Turns a click on a button, the wheel, or a variant of a key into the key that it stands for. */
static Event translate(const App *app, const Frame *frame, Event event) {
    uint32_t key = 0;
    for (int k = 0; k < frame->button_count; k++)
        if (event_clicks(&event, frame->buttons[k].area))
            key = frame->buttons[k].key;

    if (event.kind == EVENT_WHEEL)
        key = key_of_wheel(app, event.key);
    else if (event.kind == EVENT_KEY && (!is_typing(app) || frame->too_small))
        key = key_fold(event.key);
    return key ? (Event){.kind = EVENT_KEY, .key = key, .early = event.early} : event;
}

/* Says that a key does nothing. A key that is bound but not live just now, as after a double tap,
 * is passed over in silence. */
static void report_unbound_key(App *app, uint32_t key) {
    const bool is_character = key > ' ' && key < UNICODE_END;
    const bool is_bound = key_find(app->top->kind->keys, key) != NULL;

    if (key == 'U' && is_bound)
        *app->notice = text_of(_("There is nothing to redo. Is Caps Lock on?"));
    else if (is_character && !is_bound)
        *app->notice = text_format(
            key < UTF8_ASCII_END
                ? _("The key %s does nothing here. ? lists the keys.")
                : _("The key %s does nothing here. Switch the keyboard to Latin letters."),
            key_name(key).s);
}

static void handle_input(App *app, const Frame *frame, Event event) {
    app->top->animation.step = 0;
    int action = action_of(app, event.key);
    if (event.kind == EVENT_WHEEL)
        return;
    if (action == ACTION_REDRAW || action == ACTION_SUSPEND) {
        do_action(app, action);
        return;
    }
    if (frame->too_small) {
        app->quit = event.key == 'q'; /* nothing else may happen unseen */
        return;
    }

    app->notice->s[0] = '\0';
    if (app->top->kind->handle_event)
        action = app->top->kind->handle_event(app->top, &event, action);
    if (action == ACTION_USED)
        return;
    if (action == ACTION_NONE && event.kind == EVENT_KEY)
        report_unbound_key(app, event.key);

    /* Text that arrives together with an unbound letter is a paste, and must not run as keys. */
    const bool is_stray_text = app->notice->s[0] && event.key < UTF8_ASCII_END && event.key != 'U';
    if (is_stray_text)
        event_drop_waiting_text();
    do_action(app, action);
}

/* ---- The loop ---- */

/* A deadline that is already running is kept, so that a resize does not put it off. */
static int64_t next_deadline(const App *app, const Frame *frame, int64_t running) {
    const Screen *top = app->top;
    const int own_pause = top->kind->pause_ms ? top->kind->pause_ms(top) : NO_TICK;
    const int pause = top->animation.step > 0 ? top->animation.step_ms : own_pause;
    if (pause == NO_TICK || frame->too_small)
        return NO_DEADLINE;
    return running == NO_DEADLINE ? date_clock_ms() + pause : running;
}

static void tick(Screen *screen) {
    Animation *animation = &screen->animation;
    if (animation->step > 0) {
        animation->step = animation->step < ANIMATION_STEPS ? animation->step + 1 : 0;
        animation->elapsed_ms += animation->step_ms;
    } else {
        screen->kind->tick(screen);
    }
}

void loop_run(App *app) {
    Frame frame;
    int64_t deadline = NO_DEADLINE;
    while (!app->quit) {
        show(app, &frame);
        deadline = next_deadline(app, &frame, deadline);
        const Event event = event_next(deadline, is_typing(app) && !frame.too_small);
        if (event.kind == EVENT_REDRAW)
            continue;

        deadline = NO_DEADLINE;
        if (event.kind == EVENT_QUIT)
            app->quit = true;
        else if (event.kind == EVENT_TIMER)
            tick(app->top);
        else
            handle_input(app, &frame, translate(app, &frame, event));
    }
}
