/* Keys, clicks, pastes, resizes, timeouts and requests to quit, as one stream of events. event_next
 * is the only place where the full screen waits. */
#pragma once

#include "term/draw.h"

enum { UNICODE_END = 0x110000 };

/* A key is a Unicode character, or one of the named keys that are numbered after Unicode. */
enum {
    K_CTRL_L = 12,
    K_CTRL_U = 21,
    K_CTRL_Z = 26,
    K_LEFT = UNICODE_END,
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

typedef enum {
    EVENT_NONE, /* bytes that mean nothing, which event_next passes over */
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_WHEEL, /* its key is K_UP or K_DOWN */
    EVENT_PASTE,
    EVENT_REDRAW, /* the window or its colours have changed */
    EVENT_TIMER,
    EVENT_QUIT, /* a signal, or the terminal closed */
} EventKind;

typedef struct {
    EventKind kind;
    uint32_t key;       /* of EVENT_KEY and EVENT_WHEEL; otherwise 0 */
    int x, y;           /* of EVENT_CLICK */
    const char *pasted; /* of EVENT_PASTE: valid until the next event; NULL if over PASTE_LIMIT */
    bool early;         /* it was already waiting when the last frame was drawn */
} Event;

enum { PASTE_LIMIT = 1 << 20, NO_DEADLINE = -1 };

static inline bool event_clicks(const Event *event, Rect area) {
    return event->kind == EVENT_CLICK && event->x >= area.x && event->x < area.x + area.width &&
           event->y >= area.y && event->y < area.y + area.height;
}

/* Waits for the next event, or returns EVENT_TIMER once date_clock_ms reaches `deadline`. `typing`
 * says that a text field is open. */
Event event_next(int64_t deadline, bool typing);

/* Drops the text that is waiting, as the rest of a paste that the terminal did not mark. */
void event_drop_waiting_text(void);

/* For slow work: whether a key or a signal that quits has come. It stays for event_next. */
bool event_quit_is_waiting(void);
