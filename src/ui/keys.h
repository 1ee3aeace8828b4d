/* Keys are data: one table a screen drives dispatch, the footer and the help. */
#pragma once

#include "base/text.h"
#include "session/request.h"
#include "term/events.h"

/* Actions that every screen shares. A screen numbers its own from ACTION_OWN. */
enum {
    ACTION_NONE,
    ACTION_HELP,
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_REDRAW,
    ACTION_SUSPEND,
    ACTION_STEPPER,
    ACTION_ANSWER = 50,
    ACTION_OWN = 100,
    ACTION_REQUEST = 200,
};

/* The action that makes one of the referee's requests, and back. */
#define ACTION_FOR(name) (ACTION_REQUEST + REQUEST_##name)
static inline Request action_request(int action) {
    return (Request)(action - ACTION_REQUEST);
}

/* Bits of a screen's state. A screen numbers its own from STATE_OWN. */
enum {
    STATE_TYPING = 1 << 0, /* letters are text */
    STATE_ROOT = 1 << 1,
    STATE_PLAYING = 1 << 2, /* a stepper is running */
    STATE_BARE = 1 << 3,    /* a room is watching, so the footer keeps out of the way */
    STATE_OWN = 1 << 4,
};

enum { MOST_KEYS = 4, MOST_BINDINGS = 40 };

/* Some keys, their action, and their words. */
typedef struct {
    int action;
    uint32_t keys[MOST_KEYS];
    const char *footer; /* NULL: only in the help. Neighbours with the same word are shown as one */
    const char *help;
    unsigned when, unless; /* live if the state has all of `when` and none of `unless` */
} Binding;

/* The bindings that are live now, the screen's own first. */
typedef struct {
    bool is_bare;
    int count;
    const Binding *bindings[MOST_BINDINGS];
} KeyMap;

/* Whether an action can be done now. */
typedef bool ActionFilter(const void *context, int action);

/* `table` ends with ACTION_NONE. Of two live bindings for a key, the first counts. */
KeyMap keymap_of(const Binding *table, unsigned state, ActionFilter *allows, const void *context);
/* The live binding of a key, or NULL; and its action. */
const Binding *keymap_find(const KeyMap *map, uint32_t key);
int keymap_action(const KeyMap *map, uint32_t key);

/* The key that was meant, through Caps Lock or an input method's full-width forms. U is a key of
 * its own. */
uint32_t key_fold(uint32_t key);

/* Whether any binding of the table has the key, live or not. */
bool key_is_bound(const Binding *table, uint32_t key);

Text key_name(uint32_t key);
