#include "ui/app.h"

#include <stdlib.h>
#include <string.h>

#include "term/term.h"
#include "ui/frame.h"
#include "ui/screens/help.h"

void *app_push(App *app, const ScreenKind *kind, size_t size) {
    Screen *screen = calloc(1, size);
    if (!screen) {
        text_fail_memory(&app->notice);
        return NULL;
    }
    *screen = (Screen){kind, app, app->top};
    app->top = screen;
    return screen;
}

static void release(Screen *screen) {
    if (screen && screen->kind->release)
        screen->kind->release(screen);
    free(screen);
}

void app_pop(App *app) {
    Screen *screen = app->top;
    app->top = screen->below;
    if (screen->kind->worth_keeping && screen->kind->worth_keeping(screen)) {
        release(app->parked);
        app->parked = screen;
    } else {
        release(screen);
    }
}

bool app_unpark(App *app) {
    if (!app->parked)
        return false;
    app->parked->below = app->top;
    app->top = app->parked;
    app->parked = NULL;
    return true;
}

void app_free(App *app) {
    while (app->top)
        app_pop(app);
    release(app->parked);
    app->parked = NULL;
}

KeyMap app_keys(const App *app) {
    const Screen *top = app->top;
    const unsigned state = top->kind->state ? top->kind->state(top) : 0;
    return keymap_of(top->kind->keys, state | (top->below ? 0 : STATE_ROOT));
}

int app_action(const App *app, const Event *event) {
    const KeyMap keys = app_keys(app);
    return event->kind == EVENT_KEY ? keymap_action(&keys, event->key) : ACTION_NONE;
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
        term_suspend();
    else if (action != ACTION_NONE)
        app->top->kind->act(app->top, action);
}

static void handle_input(App *app, const Frame *frame, Event event) {
    const uint32_t clicked =
        event.kind == EVENT_CLICK ? footer_key_at(&frame->footer, event.x, event.y) : 0;
    if (clicked)
        event = (Event){.kind = EVENT_KEY, .key = clicked, .early = event.early};
    const int action = app_action(app, &event);
    if (action == ACTION_REDRAW || action == ACTION_SUSPEND) {
        serve(app, action);
    } else if (frame->too_small) {
        app->quit = event.key == 'q'; /* nothing else may happen unseen */
    } else {
        app->notice.s[0] = '\0';
        if (!app->top->kind->intercept || !app->top->kind->intercept(app->top, &event))
            serve(app, action);
    }
}

static void show(App *app, Frame *frame) {
    frame_draw(frame, app);
    if (!app->top->kind->shown)
        return;
    const Text notice = app->notice;
    if (app->top->kind->shown(app->top) || strcmp(notice.s, app->notice.s) != 0)
        frame_draw(frame, app);
}

void app_run(App *app) {
    Frame frame;
    int64_t deadline = NO_DEADLINE;
    while (!app->quit) {
        show(app, &frame);
        const ScreenKind *kind = app->top->kind;
        const int pause = kind->pause_ms && !frame.too_small ? kind->pause_ms(app->top) : NO_TICK;
        if (pause == NO_TICK)
            deadline = NO_DEADLINE;
        else if (deadline == NO_DEADLINE)
            deadline = event_clock() + pause;
        const Event event = event_next(deadline);
        if (event.kind == EVENT_RESIZE)
            continue;
        deadline = NO_DEADLINE;
        if (event.kind == EVENT_QUIT)
            app->quit = true;
        else if (event.kind == EVENT_TIMER)
            kind->tick(app->top);
        else
            handle_input(app, &frame, event);
    }
}
