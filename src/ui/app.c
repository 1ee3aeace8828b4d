#include "ui/app.h"
#include "base/memory.h"

#include <stdlib.h>

Size app_size_for_row(int piles, bool with_table) {
    enum { NARROWEST = 110, PILE_WIDTH = 19, TABLE_WIDTH = 30, LOWEST = 42, AROUND_TABLE = 28 };
    const int width = max_int(NARROWEST, (piles + 1) * PILE_WIDTH);
    if (!with_table)
        return (Size){width, LOWEST};
    return (Size){width + TABLE_WIDTH, max_int(LOWEST, piles + AROUND_TABLE)};
}

void app_tell(App *app, const Text *message) {
    text_sentence(&app->notice, "%s", message->s);
}

static void hear_news(void *app, const Text *message) {
    app_tell(app, message);
}

static void hear_damage(void *context, const Text *message) {
    App *app = context;
    if (!app->notice.s[0])
        app->notice = *message;
}

void app_listen(App *app) {
    app->session->news = (Listener){hear_news, app};
    app->session->damage = (Listener){hear_damage, app};
}

void *app_push(App *app, const ScreenKind *kind, size_t size) {
    Screen *screen = xcalloc(1, size);

    *screen = (Screen){kind, app, app->top, NULL};
    app->top = screen;
    return screen;
}

static void release(Screen *screen) {
    if (screen && screen->kind->release)
        screen->kind->release(screen);
    free(screen);
}

static bool is_worth_keeping(const Screen *screen) {
    return screen && screen->kind->worth_keeping && screen->kind->worth_keeping(screen);
}

void app_discard(App *app) {
    Screen *screen = app->top;
    app->top = screen->below;
    free(screen);
}

void app_pop(App *app) {
    Screen *screen = app->top;
    app->top = screen->below;

    if (is_worth_keeping(screen)) {
        release(app->parked);
        app->parked = screen;
    } else {
        release(screen);
    }
}

bool app_unpark(App *app) {
    Screen *screen = app->parked;
    app->parked = NULL;
    if (!is_worth_keeping(screen)) {
        release(screen);
        return false;
    }

    screen->below = app->top;
    app->top = screen;
    return true;
}

void app_forget_draft(App *app) {
    free(app->draft.opened_with);
    free(app->draft.typed);
    app->draft = (Draft){0};
}

void app_free(App *app) {
    while (app->top)
        app_pop(app);
    release(app->parked);
    app->parked = NULL;
    app_forget_draft(app);
}

static bool screen_allows(const void *context, int action) {
    const Screen *screen = context;
    return !screen->kind->allows || screen->kind->allows(screen, action);
}

static unsigned state_of(const Screen *screen) {
    return screen->kind->state ? screen->kind->state(screen) : 0;
}

bool app_is_typing(const App *app) {
    return state_of(app->top) & STATE_TYPING;
}

KeyMap app_keys(const App *app) {
    const Screen *top = app->top;
    unsigned state = state_of(top);
    if (!top->below)
        state |= STATE_ROOT;
    return keymap_of(top->kind->keys, state, screen_allows, top);
}

int app_action(const App *app, const Event *event) {
    const KeyMap keys = app_keys(app);
    return event->kind == EVENT_KEY ? keymap_action(&keys, event->key) : ACTION_NONE;
}
