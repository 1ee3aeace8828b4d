#include "ui/loop.h"

#include <string.h>

#include "term/term.h"
#include "ui/frame.h"
#include "ui/screens/help.h"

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
        term_suspend();
    else if (action != ACTION_NONE)
        app->top->kind->act(app->top, action);
}

/* A click on a key in the footer is that key. */
static Event translate_click(const Frame *frame, Event event) {
    if (event.kind != EVENT_CLICK)
        return event;
    const uint32_t key = footer_key_at(&frame->footer, event.x, event.y);
    return key ? (Event){.kind = EVENT_KEY, .key = key, .early = event.early} : event;
}

static void handle_input(App *app, const Frame *frame, Event event) {
    const int action = app_action(app, &event);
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
    if (!kind->intercept || !kind->intercept(app->top, &event))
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
        const Event event = event_next(deadline);
        if (event.kind == EVENT_RESIZE)
            continue;

        deadline = NO_DEADLINE;
        if (event.kind == EVENT_QUIT)
            app->quit = true;
        else if (event.kind == EVENT_TIMER)
            app->top->kind->tick(app->top);
        else
            handle_input(app, &frame, translate_click(&frame, event));
    }
}
