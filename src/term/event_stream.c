#include "term/event_stream.h"

#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "base/utf8.h"
#include "term/keyboard.h"
#include "term/paste.h"
#include "term/sequence.h"
#include "term/signals.h"
#include "term/term.h"

enum { ESCAPE = 27, RUBOUT = 127, ESCAPE_WAIT_MS = 25 };

/* Until then, what comes may be the rest of a sequence whose Esc has passed for the key. */
static int64_t tail_deadline;

int64_t event_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* In a text field Esc closes it, so there it pays to be sure. */
static int escape_wait_ms(bool typing) {
    const char *given = getenv("ESCDELAY");
    int64_t wait_ms = ESCAPE_WAIT_MS;
    if (given)
        text_to_integer(given, 0, INT32_MAX, &wait_ms);
    return max_int((int)wait_ms, typing ? SEQUENCE_WAIT_MS : 0);
}

static bool read_escape(Event *event, bool typing) {
    const bool came_together = keyboard_peek(0, 0) != NO_BYTE;
    const int next = keyboard_peek(0, escape_wait_ms(typing));
    if (sequence_starts_with(next))
        return sequence_read(event);

    const bool is_alt_key = came_together && next > ' ' && next <= '~';
    if (is_alt_key) {
        keyboard_drop(1);
        return false;
    }
    if (next == NO_BYTE)
        tail_deadline = event_clock() + SEQUENCE_WAIT_MS;
    event->key = K_ESCAPE;
    return true;
}

/* A "[" that nothing follows is the key. */
static bool is_late_tail(void) {
    const bool in_time = event_clock() < tail_deadline;
    const int first = keyboard_peek(0, 0);
    tail_deadline = 0;
    return in_time && (first == '[' || first == 'O') && keyboard_peek(1, SEQUENCE_WAIT_MS) > ' ';
}

/* The UTF-8 character that starts with `lead`, or UTF8_INVALID. Dropped, a comma in another
 * encoding would join two piles. */
static uint32_t read_character(int lead) {
    char bytes[UTF8_LONGEST] = {(char)lead};
    for (size_t k = 1; k < utf8_length(bytes[0]); k++) {
        const int byte = keyboard_peek(0, SEQUENCE_WAIT_MS);
        if (byte == NO_BYTE || !utf8_is_continuation((char)byte))
            return UTF8_INVALID;
        bytes[k] = (char)keyboard_take(0);
    }

    uint32_t character = 0;
    utf8_decode(bytes, sizeof bytes, &character);
    return character;
}

static uint32_t read_key(int byte) {
    if (byte == '\r' && keyboard_peek(0, 0) == '\n')
        keyboard_drop(1);

    if (byte == '\r' || byte == '\n')
        return K_ENTER;
    if (byte == '\b' || byte == RUBOUT)
        return K_BACKSPACE;
    if (byte == '\t')
        return K_TAB;
    return byte < UTF8_ASCII_END ? (uint32_t)byte : read_character(byte);
}

/* There must be a byte to read. False if what was read means nothing. */
static bool read_event(Event *event, bool typing) {
    if (is_late_tail()) {
        /* Its Esc has already gone back a screen, which a key or a click was not meant for. */
        return sequence_read(event) && event->kind == EVENT_PASTE;
    }
    if (paste_goes_on()) {
        *event = paste_read_bracketed();
        return true;
    }
    if (typing && paste_is_waiting()) {
        *event = paste_read_waiting();
        return true;
    }

    *event = (Event){.kind = EVENT_KEY, .key = sequence_take_described_key()};
    if (event->key)
        return true;
    const int byte = keyboard_take(0);
    if (byte == ESCAPE)
        return read_escape(event, typing);
    event->key = read_key(byte);
    return event->key != 0;
}

void event_drop_waiting_text(void) {
    if (keyboard_held() > 0)
        paste_read_waiting();
}

static Event answer_signal(Wake wake) {
    if (wake == WAKE_QUIT)
        return (Event){.kind = EVENT_QUIT};

    if (wake == WAKE_SUSPEND)
        term_suspend(STOP_SELF);
    else if (wake == WAKE_CONTINUE)
        term_suspend(STOP_NONE);
    else
        term_fit();
    return (Event){.kind = EVENT_REDRAW};
}

Event event_next(int64_t deadline, bool typing) {
    const bool early = keyboard_held() > 0;

    for (;;) {
        const int64_t left = deadline == NO_DEADLINE ? -1 : max_i64(0, deadline - event_clock());
        const Wake wake = signals_wait(keyboard_held() > 0 ? 0 : (int)left);
        if (wake != WAKE_INPUT && wake != WAKE_TIMEOUT)
            return answer_signal(wake);

        const bool has_input = keyboard_peek(0, 0) != NO_BYTE;
        if (!has_input && wake == WAKE_INPUT)
            return (Event){.kind = EVENT_QUIT}; /* readable and empty: the terminal has gone */

        Event event = {.kind = EVENT_TIMER};
        if (has_input ? read_event(&event, typing) : left == 0) {
            event.early = early;
            keyboard_peek(0, 0); /* so that the next event knows it came early */
            return event;
        }
    }
}
