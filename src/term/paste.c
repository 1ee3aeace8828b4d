#include "term/paste.h"

#include <string.h>

#include "base/array.h"
#include "term/keyboard.h"

enum {
    LONGEST_TYPED = 1000,
    RUBOUT = 127,
    BRACKETED_WAIT_MS = 2000,
    BURST_GAP_MS = 60, /* longer than between the parts of a paste, shorter than between keys */
};

static const char END_MARK[] = "\033[201~";

/* The last paste. */
static struct {
    char *text;
    int size, capacity;
    bool too_long;
    bool stalled; /* its end mark has not come */
} paste;

static void begin(void) {
    paste.size = 0;
    paste.too_long = false;
}

static void add(int byte) {
    char *grown = paste.size < PASTE_LIMIT
                      ? array_grow(paste.text, &paste.capacity, paste.size + 2, 1)
                      : NULL;
    if (!grown) {
        paste.too_long = true;
        return;
    }

    paste.text = grown;
    paste.text[paste.size++] = (char)(byte ? byte : ' ');
    paste.text[paste.size] = '\0';
}

static Event finish(void) {
    const char *text = paste.size > 0 ? paste.text : "";
    return (Event){.kind = EVENT_PASTE, .pasted = paste.too_long ? NULL : text};
}

static bool is_at_end_mark(int wait_ms) {
    for (int k = 0; END_MARK[k]; k++)
        if (keyboard_peek(k, wait_ms) != END_MARK[k])
            return false;
    return true;
}

Event paste_read_bracketed(void) {
    begin();
    paste.stalled = true;
    while (keyboard_peek(0, BRACKETED_WAIT_MS) != NO_BYTE) {
        if (is_at_end_mark(BRACKETED_WAIT_MS)) {
            keyboard_drop((int)strlen(END_MARK));
            paste.stalled = false;
            break;
        }
        add(keyboard_take(0));
    }
    return finish();
}

static bool is_line_end(int byte) {
    return byte == '\r' || byte == '\n';
}

static bool is_text(int byte) {
    return (byte >= ' ' && byte != RUBOUT) || byte == '\t' || is_line_end(byte);
}

/* A key on its own ends the wait, or a lost end mark would swallow all that is typed. */
bool paste_goes_on(void) {
    const bool is_burst =
        paste.stalled && is_text(keyboard_peek(0, 0)) && keyboard_peek(1, 0) != NO_BYTE;
    paste.stalled = is_burst;
    return is_burst;
}

bool paste_is_waiting(void) {
    for (int k = 0; is_text(keyboard_peek(k, 0)); k++) {
        const int byte = keyboard_peek(k, 0);
        if (byte == '\t' || k >= LONGEST_TYPED)
            return true;
        if (!is_line_end(byte))
            continue;

        /* Enter alone was pressed; after other text, more may be on its way. */
        const int wait_ms = k > 0 ? BURST_GAP_MS : 0;
        const bool is_crlf = byte == '\r' && keyboard_peek(k + 1, wait_ms) == '\n';
        return is_text(keyboard_peek(k + 1 + is_crlf, is_crlf || byte == '\n' ? wait_ms : 0));
    }
    return false;
}

Event paste_read_waiting(void) {
    begin();
    while (is_text(keyboard_peek(0, BURST_GAP_MS)))
        add(keyboard_take(0));
    return finish();
}
