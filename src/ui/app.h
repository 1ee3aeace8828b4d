/* The stack of screens, and what a screen is.
 *
 * Only the top screen is drawn and gets input. Opening a screen pushes it, and Esc pops it. To add
 * one, write a struct that starts with a Screen, a table of Bindings, a ScreenKind, and a function
 * that calls app_push; screens/solution_screen.c is a short example.
 *
 * A screen never waits, for input or for time. The loop (loop.c) draws it, waits for an event, and
 * calls the functions of its ScreenKind. */
#pragma once

#include "session/session.h"
#include "ui/keys.h"

typedef struct App App;
typedef struct Screen Screen;

/* What a screen asks the loop to draw around it. */
typedef struct {
    Text title, status; /* on the left and the right of the top line */
    const char *mode;   /* if not NULL, a banner beneath them: the keys do something unusual */
    Rect card; /* unless it is empty, its bottom border gets a button that says what Enter does */
} Header;

enum { NO_TICK = -1 };

/* What one kind of screen does. Only `keys`, `draw`, `act` and a text for the help are required. */
typedef struct {
    const Binding *keys; /* ends with {0} */
    const char *about;   /* the paragraph at the top of its help, marked with N_() */

    /* Draws all of `body`, and may fill in the header. It is called after every event. */
    void (*draw)(Screen *screen, Rect body, Header *header);
    /* Does slow work, such as saving, once the frame is visible. True to be drawn again. */
    bool (*after_draw)(Screen *screen);

    /* The STATE_ bits that the `when` and `unless` of its bindings are tested against. */
    unsigned (*state)(const Screen *screen);
    /* Whether an action is possible now. If not, its keys are dead and are not shown. */
    bool (*allows)(const Screen *screen, int action);

    /* Input goes to these two in turn. The first sees the raw key, click or paste, with the action
     * of its live key if it has one. It returns the action that the second is to do. */
    int (*handle_event)(Screen *screen, const Event *event, int action);
    void (*act)(Screen *screen, int action);

    /* A timer: `tick` is called after `pause_ms` without input, unless that returns NO_TICK. */
    int (*pause_ms)(const Screen *screen);
    void (*tick)(Screen *screen);

    /* Whether to keep it when it is closed, for the menu's Continue. It is asked again then. */
    bool (*can_resume)(const Screen *screen);
    /* Frees what it holds, but not the screen itself. */
    void (*release)(Screen *screen);
} ScreenKind;

enum { ANIMATION_STEPS = 5, ANIMATION_STEP_MS = 32 };

/* The pile that was just taken, flying to its owner's score. The loop runs it, and the screen's
 * timer starts when it is over. All zeros is no animation. */
typedef struct {
    int step; /* from 1 to ANIMATION_STEPS, and then 0 */
    int step_ms, elapsed_ms;
} Animation;

/* The first member of every screen's struct, so that a Screen * can be cast to that. */
struct Screen {
    const ScreenKind *kind;
    App *app;
    Settings *settings; /* the session's */
    Screen *below;
    const char *about;   /* starts as that of its kind */
    Size largest;        /* how much of a large window it uses; it is centred in the rest */
    Animation animation; /* any input ends it */
};

/* What was typed into the editor when it was closed with Esc, in case that was an accident. */
typedef struct {
    char *opened_with, *typed;
} Draft;

struct App {
    Session *session;

    Screen *top;
    Screen *resumable; /* the last closed screen that can be resumed, or NULL */
    Text *notice;      /* the session's, which is shown above the footer until the next key */
    Draft draft;
    Row own_row; /* typed in the menu, for the games that start there; for row_free */
    bool quit;
};

/* Pushes a zeroed screen of `size` bytes, as large as suits text, and returns it. */
void *app_push(App *app, const ScreenKind *kind, size_t size);

/* Closes the top screen, which must not be touched afterwards. */
void app_pop(App *app);

/* Pushes `resumable` again. False if there is none, or it is out of date. */
bool app_resume(App *app);
bool app_can_resume(const App *app);

/* `own_row`, or NULL if rows are to be dealt. */
const Row *app_own_row(const App *app);

void app_forget_draft(App *app);
void app_free(App *app);

/* The top screen's STATE_ bits, and its live keys. */
unsigned app_state(const App *app);
KeyMap app_keys(const App *app);

/* An animation that takes no longer than the pause between moves; none if there is no pause. */
Animation animation_start(int delay_ms);

/* The `largest` size of a screen that shows a row of `piles`, with or without its table. */
Size app_size_for_row(int piles, bool with_table);
