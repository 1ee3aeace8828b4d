/* Keys, clicks, pastes, resizes and timeouts, as one stream of events. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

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
    EVENT_PASTE,
    EVENT_RESIZE,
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

/* Milliseconds from some fixed moment. */
int64_t event_clock(void);

/* Waits for the next event; EVENT_TIMER once event_clock reaches `deadline`. */
Event event_next(int64_t deadline);
