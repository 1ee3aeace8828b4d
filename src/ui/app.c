/* The stack of screens, and the keys that are live on the top one.
 *
 * The stack is a list linked through `below`, and the App owns every screen on it. */
#include "ui/app.h"

void *app_push(App *app, const ScreenKind *kind, size_t size) {
    const Size for_text = {100, 36}; /* longer lines are hard to read */
    Screen *screen = xcalloc(1, size);
    *screen = (Screen){kind, app, &app->session->settings, app->top, kind->about, for_text, {0}};
    app->top = screen;
    return screen;
}

static void release(Screen *screen) {
    if (screen && screen->kind->release)
        screen->kind->release(screen);
    free(screen);
}

static bool can_resume(const Screen *screen) {
    return screen && screen->kind->can_resume && screen->kind->can_resume(screen);
}

void app_pop(App *app) {
    Screen *screen = app->top;
    app->top = screen->below;

    if (can_resume(screen)) {
        release(app->resumable);
        app->resumable = screen;
    } else {
        release(screen);
    }
}

const Row *app_own_row(const App *app) {
    return app->own_row.piles ? &app->own_row : NULL;
}

bool app_can_resume(const App *app) {
    return can_resume(app->resumable);
}

bool app_resume(App *app) {
    Screen *screen = app->resumable;
    app->resumable = NULL;
    if (!can_resume(screen)) {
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
    release(app->resumable);
    app->resumable = NULL;
    app_forget_draft(app);
    row_free(&app->own_row);
}

Animation animation_start(int delay_ms) {
    const int step_ms = min_int(ANIMATION_STEP_MS, delay_ms / ANIMATION_STEPS);
    return (Animation){.step = step_ms > 0, .step_ms = step_ms};
}

Size app_size_for_row(int piles, bool with_table) {
    enum { LEAST_WIDTH = 110, PILE_WIDTH = 19, TABLE_WIDTH = 66 };
    enum { LEAST_HEIGHT = 42, AROUND_TABLE = 28, TABLE_HEIGHT = 24 };

    const int width = max_int(LEAST_WIDTH, (piles + 1) * PILE_WIDTH);
    if (!with_table)
        return (Size){width, LEAST_HEIGHT};
    return (Size){width + TABLE_WIDTH, max_int(TABLE_HEIGHT, piles) + AROUND_TABLE};
}

/* ---- The live keys ---- */

/* Every screen has these after its own, so it can override them. */
static const Binding COMMON_KEYS[] = {
    {ACTION_BACK, {K_ESCAPE}, N_("back"), N_("Go back; a game is kept"), 0, STATE_ROOT},
    {ACTION_HELP, {'?'}, N_("help"), N_("Show this help"), 0, STATE_TYPING},
    {ACTION_QUIT, {'q'}, N_("quit"), N_("Quit"), 0, STATE_TYPING},
    {ACTION_REDRAW, {K_CTRL_L}, NULL, N_("Redraw the screen"), 0, 0},
    {ACTION_SUSPEND, {K_CTRL_Z}, NULL, N_("Suspend to the shell"), 0, 0},
    {0},
};

unsigned app_state(const App *app) {
    const Screen *top = app->top;
    return (top->kind->state ? top->kind->state(top) : 0) | (top->below ? 0 : STATE_ROOT);
}

static void add_live_keys(KeyMap *map, const Binding *table, const Screen *screen, unsigned state) {
    for (const Binding *binding = table; binding->action != ACTION_NONE; binding++) {
        const unsigned needed = binding->when & ~(unsigned)ALWAYS_LIVE;
        const bool suits_state = (state & needed) == needed && !(state & binding->unless);
        const bool is_live = suits_state || (binding->when & ALWAYS_LIVE);
        if (!is_live || key_find(map->bindings, binding->keys[0]))
            continue;
        if (screen->kind->allows && !screen->kind->allows(screen, binding->action))
            continue;

        assert(map->count < MOST_BINDINGS);
        map->bindings[map->count] = *binding;
        map->bindings[map->count++].footer = suits_state ? binding->footer : NULL;
    }
}

KeyMap app_keys(const App *app) {
    const unsigned state = app_state(app);
    KeyMap map = {0};
    add_live_keys(&map, app->top->kind->keys, app->top, state);
    add_live_keys(&map, COMMON_KEYS, app->top, state);
    return map;
}
