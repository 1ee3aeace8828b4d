#include "ui/loop.h"

#include <string.h>

#include "term/event_stream.h"
#include "term/term.h"
#include "ui/frame.h"
#include "ui/screens/help.h"
#include "ui/widgets/stepper.h"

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
