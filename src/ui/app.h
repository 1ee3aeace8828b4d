/* What a screen is, the keys that it binds, and the stack of screens.
 *
 * Only the top screen is drawn and gets input. Opening a screen pushes it, and Esc pops it. To add
 * one, write a struct that starts with a Screen, a table of Bindings, a ScreenKind, and a function
 * that calls app_push; screens/help_screen.c is a short example.
 *
 * A screen never waits, for input or for time. The loop (loop.c) draws it, waits for an event, and
 * calls the functions of its ScreenKind. */
#pragma once

#include "session/request.h"
#include "session/session.h"
#include "term/events.h"

/* ---- Keys ----
 * Each screen has one table of bindings, and the same table drives the handling of keys, the footer
 * and the help, so those cannot disagree.
 *
 * A binding is "live" when the screen's state bits suit it and the screen allows its action. Where
 * several live bindings start with the same key, the first counts. */

/* An action is an int. One table can mix actions from several sources, so each source numbers its
 * own from the start of a range, and must stay below the next. */
enum {
    ACTION_NONE = 0, /* ends a table */
    ACTION_USED,     /* from `handle_event`: nothing is left to do */

    /* Handled by the loop, for every screen. Their keys are in app.c. */
    ACTION_HELP,
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_REDRAW,
    ACTION_SUSPEND,

    ACTION_STEPPER = 10,  /* widgets/stepper.h */
    ACTION_SCROLL = 30,   /* widgets/scroll.h */
    ACTION_ANSWER = 50,   /* screens/lesson_view.h */
    ACTION_PENCIL = 80,   /* widgets/pencil.h */
    ACTION_OWN = 100,     /* the screen's own */
    ACTION_REQUEST = 200, /* one for each Request to the referee */
};

/* The action for a request, as in ACTION_FOR(UNDO), and the request of such an action. */
#define ACTION_FOR(name) (ACTION_REQUEST + REQUEST_##name)
static inline Request action_request(int action) {
    return (Request)(action - ACTION_REQUEST);
}

/* Bits of a screen's state. A screen's own bits are STATE_OWN << 0, STATE_OWN << 1, and so on. */
enum {
    STATE_TYPING = 1 << 0,    /* a text field is open, so letters are text */
    STATE_ROOT = 1 << 1,      /* no screen is below this one */
    STATE_PLAYING = 1 << 2,   /* a stepper is playing by itself */
    STATE_NO_FOOTER = 1 << 3, /* the footer is hidden, as in a lecture */
    STATE_FUSING = 1 << 4,    /* the arrows pick a peak, and a banner says so */
    STATE_OWN = 1 << 5,

    /* Not a state. In a binding's `when`, it says that the key works in any state, and that the
     * conditions only decide whether the footer shows it. */
    ALWAYS_LIVE = 1 << 30,
};

enum { MOST_KEYS = 4, MOST_BINDINGS = 48 };

typedef struct {
    int action;
    uint32_t keys[MOST_KEYS]; /* the footer shows the first */
    const char *footer;       /* a word, or NULL. Neighbours with the same word are shown as one */
    const char *help;         /* its line in the help */
    unsigned when, unless;    /* the state must have all of `when` and none of `unless` */
} Binding;

/* The bindings that are live now. app_keys makes it. */
typedef struct {
    int count;
    const Binding *bindings[MOST_BINDINGS];
    const char *footers[MOST_BINDINGS]; /* the word of each, or NULL where it is not shown */
} KeyMap;

/* The live binding of a key, or NULL. */
const Binding *keymap_find(const KeyMap *map, uint32_t key);

/* Whether any binding of the table has the key, live or not. */
bool key_is_bound(const Binding *table, uint32_t key);

/* The key that was meant. Without this, Caps Lock or the full-width forms of a Chinese input method
 * would silently disable every letter. U is not folded, since it is the key for redo. */
uint32_t key_fold(uint32_t key);

/* The name that users see, such as "Enter" or "Ctrl-L". */
Text key_name(uint32_t key);

/* ---- Screens ---- */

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
    /* How much of a large window it can use. It is centred in the rest. */
    Size (*largest_size)(const Screen *screen);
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

/* The pile that was just taken, flying to its owner's score. All zeros is no animation. */
typedef struct {
    int step; /* from 1 */
    int step_ms;
} Animation;

/* The first member of every screen's struct, so that a Screen * can be cast to that. */
struct Screen {
    const ScreenKind *kind;
    App *app;
    Settings *settings; /* the session's */
    Screen *below;
    const char *about;   /* starts as that of its kind */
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
    Text notice;       /* a message above the footer, shown until the next key */
    Draft draft;
    Row own_row; /* typed in the menu, for the games that start there */
    bool quit;
};

/* Pushes a zeroed screen of `size` bytes, and returns it. */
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

/* From now on, the session's messages are added to the notice. */
void app_listen(App *app);

/* The `largest_size` of a screen that shows a row of `piles`, with or without its table. */
Size app_size_for_row(int piles, bool with_table);
