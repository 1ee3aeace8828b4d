/* Key bindings.
 *
 * Each screen has one table of bindings, and the same table drives the handling of keys, the footer
 * and the help, so those cannot disagree.
 *
 * A binding is "live" when the screen's state bits suit it and the screen allows its action. Where
 * several live bindings start with the same key, the first counts. */
#pragma once

#include "session/request.h"
#include "term/events.h"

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
    Binding bindings[MOST_BINDINGS + 1]; /* copies, then {0}; `footer` is NULL if not shown */
} KeyMap;

/* The first binding of a key in a screen's table or a KeyMap's, or NULL. */
const Binding *key_find(const Binding *table, uint32_t key);

/* The key that was meant. Without this, Caps Lock or the full-width forms of a Chinese input method
 * would silently disable every letter. U is not folded, since it is the key for redo. */
uint32_t key_fold(uint32_t key);

/* The name that users see, such as "Enter" or "Ctrl-L". */
Text key_name(uint32_t key);
