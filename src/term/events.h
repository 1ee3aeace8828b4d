/* All that happens, as one stream of events. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Keys, clicks, pastes, resizes and timeouts, as events. */

/* A key is a Unicode character or one of these. */
enum {
    K_CTRL_L = 12,
    K_CTRL_U = 21,
    K_CTRL_Z = 26,
    K_LEFT = 0x110000,
    K_RIGHT,
    K_UP,
    K_DOWN,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_HOME,
    K_END,
    K_ENTER,
    K_TAB,
    K_ESCAPE,
    K_BACKSPACE,
    K_DELETE,
};

/* What happened; the kind says which fields of an Event are set. */
typedef enum {
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_WHEEL, /* its key is K_UP or K_DOWN */
    EVENT_PASTE,
    EVENT_REDRAW, /* the window or its colours have changed */
    EVENT_TIMER,
    EVENT_QUIT, /* a signal, or the terminal closed */
} EventKind;

/* One event. `key` is for EVENT_KEY, `x` and `y` for EVENT_CLICK, `pasted` for EVENT_PASTE. */
typedef struct {
    EventKind kind;
    uint32_t key;
    int x, y;
    const char *pasted; /* valid until the next event; NULL if it was too long to keep */
    bool early;         /* it was already waiting when the last frame was drawn */
} Event;

enum { PASTE_LIMIT = 1 << 20, NO_DEADLINE = -1 };

/* How long the rest of a sequence or a character may take over a slow link. */
enum { SEQUENCE_WAIT_MS = 600 };

/* All that happens, as one stream of events. */

/* Milliseconds from some fixed moment. */
int64_t event_clock(void);

/* Drops the text that is waiting, as the rest of a paste that the terminal did not mark. */
void event_drop_waiting_text(void);

/* Waits for the next event; EVENT_TIMER once event_clock reaches `deadline`. `typing` says that a
 * text field is open. */
Event event_next(int64_t deadline, bool typing);
