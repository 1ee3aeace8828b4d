/* The stack of screens, and the one loop that hands them events. */
#pragma once

#include "store/settings.h"
#include "term/draw.h"
#include "ui/keys.h"

typedef struct App App;
typedef struct Screen Screen;

typedef struct {
    Text title, status;
} Header;

enum { NO_TICK = -1 };

/* Screens neither block nor read a clock. All but `keys`, `draw` and `act` may be NULL. */
typedef struct {
    const Binding *keys;
    const char *about; /* opens the help */
    unsigned (*state)(const Screen *screen);
    void (*draw)(Screen *screen, Rect body, Header *header);
    void (*act)(Screen *screen, int action);
    /* Sees keys, clicks and pastes before the key table; true if it used the event. */
    bool (*intercept)(Screen *screen, const Event *event);
    /* How long until `tick` is due, or NO_TICK. */
    int (*pause_ms)(const Screen *screen);
    void (*tick)(Screen *screen);
    /* Slow work that must not hold up the frame; true if it calls for another. */
    bool (*shown)(Screen *screen);
    /* Whether leaving should park the screen for the menu's Continue. */
    bool (*worth_keeping)(const Screen *screen);
    void (*release)(Screen *screen);
} ScreenKind;

/* The first member of every screen. */
struct Screen {
    const ScreenKind *kind;
    App *app;
    Screen *below;
};

struct App {
    Settings settings;
    Screen *top;
    Screen *parked;
    Text notice; /* shown until the next key */
    bool warned_unsaved;
    bool quit;
};

/* Pushes a zeroed screen of `size` bytes. NULL, with a notice, when memory runs out. */
void *app_push(App *app, const ScreenKind *kind, size_t size);

/* Closes the top screen, which must not be touched afterwards. */
void app_pop(App *app);

/* Brings back the parked screen; false if there is none. */
bool app_unpark(App *app);

KeyMap app_keys(const App *app);

/* What the top screen's keys make of an event. */
int app_action(const App *app, const Event *event);

/* Runs until quit. The terminal must have been started. */
void app_run(App *app);

void app_free(App *app);
