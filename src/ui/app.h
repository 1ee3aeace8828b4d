/* The stack of screens. */
#pragma once

#include "session/session.h"
#include "term/draw.h"
#include "ui/keys.h"

/* Both are defined below. */
typedef struct App App;
typedef struct Screen Screen;

/* What a screen has to say in the top line. */
typedef struct {
    Text title, status;
} Header;

enum { NO_TICK = -1 };

/* What one kind of screen does. All but `keys`, `draw` and `act` may be NULL. A screen never waits
 * for input or for time to pass: the loop hands it events and ticks. */
typedef struct {
    const Binding *keys;
    const char *about; /* opens the help */
    unsigned (*state)(const Screen *screen);
    /* Takes a key out of the live ones when its action cannot be done now. */
    bool (*allows)(const Screen *screen, int action);
    void (*draw)(Screen *screen, Rect body, Header *header);
    /* The most of the window that it can use well; the rest is left empty around it. */
    Size (*largest_size)(const Screen *screen);
    void (*act)(Screen *screen, int action);
    /* Comes before all input, to end a movement. */
    void (*interrupt)(Screen *screen);
    /* Sees keys, clicks and pastes before the key table; true if it used the event. */
    bool (*intercept)(Screen *screen, const Event *event);
    /* How long until `tick` is due, or NO_TICK. */
    int (*pause_ms)(const Screen *screen);
    void (*tick)(Screen *screen);
    /* Slow work that must not hold up the frame; true if it calls for another. */
    bool (*shown)(Screen *screen);
    /* Whether the menu's Continue should bring it back; asked on leaving, and again then. */
    bool (*worth_keeping)(const Screen *screen);
    void (*release)(Screen *screen);
} ScreenKind;

/* The first member of every screen. */
struct Screen {
    const ScreenKind *kind;
    App *app;
    Screen *below;
    const char *about; /* in place of its kind's; may be NULL */
};

/* What was typed into a text field that was closed with Esc, in case that was a slip. */
typedef struct {
    const void *field; /* tells the fields apart */
    char *opened_with, *typed;
} Draft;

/* All that is on the full screen. */
struct App {
    Session *session;
    /* Takes over a game and opens it. Screens that a game opens start games through this. */
    void (*open_game)(App *app, Saved *saved, Opening opening);
    Screen *top;
    Screen *parked;
    Text notice; /* shown until the next key */
    Draft draft;
    bool quit;
};

/* The stage for a row of `piles`, alone or with its table. */
Size app_size_for_row(int piles, bool with_table);

/* From now on, what the visit has to say becomes the notice. */
void app_listen(App *app);

/* Adds to the notice. */
void app_tell(App *app, const Text *message);

/* Pushes a zeroed screen of `size` bytes. */
void *app_push(App *app, const ScreenKind *kind, size_t size);

/* Closes the top screen, which must not be touched afterwards. */
void app_pop(App *app);

/* Takes back the screen just pushed, which holds nothing to release. */
void app_discard(App *app);

/* Brings back the parked screen; false if there is none, or it is out of date. */
bool app_unpark(App *app);

/* The live keys of the top screen, and what they make of an event. */
KeyMap app_keys(const App *app);
int app_action(const App *app, const Event *event);

/* Whether the top screen is a text field, where letters are text. */
bool app_is_typing(const App *app);

void app_forget_draft(App *app);
void app_free(App *app);
