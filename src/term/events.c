#include "term/events.h"

#include <curses.h>
#include <poll.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "base/util.h"
#include "term/signals.h"
#include "term/term.h"

/* The bytes that the terminal sends. They are read here rather than by curses, which gives up on
 * a sequence that a slow link has split, and loses keys after a byte that it cannot decode. */

enum { NO_BYTE = -1 };

static int keyboard_held(void);

enum { CAPACITY = 4096 };

static unsigned char buffer[CAPACITY];
static int buffer_start, buffer_end;

static bool read_more(int wait_ms) {
    memmove(buffer, buffer + buffer_start, (size_t)(buffer_end - buffer_start));
    buffer_end -= buffer_start;
    buffer_start = 0;

    struct pollfd wanted = {.fd = STDIN_FILENO, .events = POLLIN};
    if (buffer_end == CAPACITY || poll(&wanted, 1, wait_ms) <= 0)
        return false;
    const ssize_t got = read(STDIN_FILENO, buffer + buffer_end, (size_t)(CAPACITY - buffer_end));
    if (got > 0)
        buffer_end += (int)got;
    return got > 0;
}

/* The byte `ahead` places after the next, waiting up to `wait_ms` for each that has yet to come.
 * NO_BYTE if it does not. */
static int keyboard_peek(int ahead, int wait_ms) {
    while (keyboard_held() <= ahead)
        if (!read_more(wait_ms))
            return NO_BYTE;
    return buffer[buffer_start + ahead];
}

/* Removes the next byte and returns it, in the same way. */
static int keyboard_take(int wait_ms) {
    const int byte = keyboard_peek(0, wait_ms);
    if (byte != NO_BYTE)
        buffer_start++;
    return byte;
}

/* Removes bytes that have been peeked at. */
static void keyboard_drop(int count) {
    buffer_start += count;
}

/* How many bytes have been read and not yet removed. */
static int keyboard_held(void) {
    return buffer_end - buffer_start;
}

/* Pasted text, which must reach a text field whole, and never run as keys. */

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

/* Reads what follows the start of a bracketed paste, even one that is too long to keep. */
static Event paste_read_bracketed(void) {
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
/* Whether what is waiting is the rest of a bracketed paste that stalled. */
static bool paste_goes_on(void) {
    const bool is_burst =
        paste.stalled && is_text(keyboard_peek(0, 0)) && keyboard_peek(1, 0) != NO_BYTE;
    paste.stalled = is_burst;
    return is_burst;
}

/* For a text field: whether what is waiting is a paste from a terminal that does not bracket one.
 * One line that ends in Enter is typing, as scripts send it. */
static bool paste_is_waiting(void) {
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

static Event paste_read_waiting(void) {
    begin();
    while (is_text(keyboard_peek(0, BURST_GAP_MS)))
        add(keyboard_take(0));
    return finish();
}

/* Escape sequences as events. */

enum { ESCAPE = 27, LONGEST_SEQUENCE = 64 };

/* The bits of a mouse report's button. */
enum { MOUSE_MODIFIERS = 4 | 8 | 16, MOUSE_WHEEL_UP = 64, MOUSE_WHEEL_DOWN = 65 };

/* Each key's name in terminfo, and what follows ESC [ or ESC O for it in one terminal or another.
 */
static const struct {
    uint32_t key;
    const char *capability;
    const char *endings[3];
} KEYS[] = {
    {K_UP, "kcuu1", {"A"}},
    {K_DOWN, "kcud1", {"B"}},
    {K_RIGHT, "kcuf1", {"C"}},
    {K_LEFT, "kcub1", {"D"}},
    {K_HOME, "khome", {"H", "1~", "7~"}},
    {K_END, "kend", {"F", "4~", "8~"}},
    {K_DELETE, "kdch1", {"3~"}},
    {K_PAGE_UP, "kpp", {"5~"}},
    {K_PAGE_DOWN, "knp", {"6~"}},
    {K_TAB, "kcbt", {"Z"}},
};

static bool is_next(const char *sequence) {
    for (int k = 0; sequence[k]; k++)
        if (keyboard_peek(k, 0) != (unsigned char)sequence[k])
            return false;
    return true;
}

/* Takes a key that the terminal's own description names from the keyboard; 0 if none is next. */
static uint32_t sequence_take_described_key(void) {
    for (int k = 0; k < COUNT_OF(KEYS); k++) {
        const char *sequence = term_capability(KEYS[k].capability);
        if (strlen(sequence) > 1 && is_next(sequence)) {
            keyboard_drop((int)strlen(sequence));
            return KEYS[k].key;
        }
    }
    return 0;
}

static uint32_t key_of_ending(const char *ending) {
    for (int k = 0; k < COUNT_OF(KEYS); k++)
        for (int e = 0; e < COUNT_OF(KEYS[k].endings) && KEYS[k].endings[e]; e++)
            if (strcmp(KEYS[k].endings[e], ending) == 0)
                return KEYS[k].key;
    return 0;
}

/* In the mode that curses asks for, the keypad sends ESC O and a letter. */
static uint32_t key_of_keypad(char letter) {
    if (letter == 'M')
        return K_ENTER;
    if (letter == 'X')
        return '=';
    return letter >= 'j' && letter <= 'y' ? (uint32_t)(letter - 'j' + '*') : 0;
}

/* Columns and lines count from 1. Only the first button clicks. */
static bool read_mouse(Event *event, long button, long column, long line) {
    button &= ~MOUSE_MODIFIERS;
    if (button == MOUSE_WHEEL_UP || button == MOUSE_WHEEL_DOWN) {
        *event = (Event){.kind = EVENT_WHEEL, .key = button == MOUSE_WHEEL_UP ? K_UP : K_DOWN};
        return true;
    }

    *event = (Event){.kind = EVENT_CLICK, .x = (int)(column - 1), .y = (int)(line - 1)};
    return button == 0 && column < INT16_MAX && line < INT16_MAX;
}

/* "<0;12;5M" is a press, and the same with "m" its release. */
static bool read_mouse_digits(Event *event, const char *report) {
    long numbers[3];
    char *at = NULL;
    for (int k = 0; k < 3; k++) {
        numbers[k] = strtol(report + 1, &at, 10);
        if (*at != (k < 2 ? ';' : 'M') || numbers[k] < 0)
            return false;
        report = at;
    }
    return read_mouse(event, numbers[0], numbers[1], numbers[2]);
}

/* The old form: three bytes, each 32 above its number. */
static bool read_mouse_bytes(Event *event) {
    int numbers[3];
    for (int k = 0; k < 3; k++)
        numbers[k] = keyboard_take(SEQUENCE_WAIT_MS) - ' ';
    return numbers[2] >= 0 && read_mouse(event, numbers[0], numbers[1], numbers[2]);
}

/* Reads up to the letter that ends a sequence. False if something else comes first. */
static bool read_ending(char ending[LONGEST_SEQUENCE]) {
    size_t size = 0;
    for (bool ended = false; !ended;) {
        const int byte = keyboard_peek(0, SEQUENCE_WAIT_MS);
        if (byte < ' ' || byte > '~')
            return false;
        keyboard_drop(1);

        ended = byte >= '@' && !(byte == '[' && size == 0); /* the console's F1 is ESC [ [ A */
        if (size + 1 < LONGEST_SEQUENCE)
            ending[size++] = (char)byte;
    }
    return true;
}

/* "11;rgb:1e1e/1e1e/1e1e" is the terminal's answer about its background. */
static bool read_background(const char *report) {
    static const char start[] = "11;rgb:";
    if (strncmp(report, start, strlen(start)) != 0)
        return false;

    bool is_dark = true;
    const char *part = report + strlen(start) - 1;
    for (int k = 0; k < 3 && part; k++, part = strchr(part + 1, '/'))
        is_dark &= part[1] >= '0' && part[1] <= '3'; /* each below a quarter */
    return term_set_dark(is_dark);
}

/* A report runs to BEL or ESC \. True if it changes the frame. */
static bool read_report(void) {
    char report[LONGEST_SEQUENCE] = "";
    size_t size = 0;
    int byte = 0;
    while ((byte = keyboard_take(SEQUENCE_WAIT_MS)) >= ' ')
        if (size + 1 < sizeof report)
            report[size++] = (char)byte;

    if (byte == ESCAPE)
        keyboard_take(SEQUENCE_WAIT_MS);
    return read_background(report);
}

/* Whether `byte`, after an Esc, starts a sequence. */
static bool sequence_starts_with(int byte) {
    return byte > 0 && strchr("[O]P_", byte);
}

/* Reads a sequence whose Esc has been taken. False if it means nothing here. */
static bool sequence_read(Event *event) {
    const int opener = keyboard_take(0);
    if (opener != '[' && opener != 'O') {
        *event = (Event){.kind = EVENT_REDRAW};
        return read_report();
    }

    char ending[LONGEST_SEQUENCE] = "";
    if (!read_ending(ending))
        return false;
    if (opener == '[' && ending[0] == '<')
        return read_mouse_digits(event, ending);
    if (opener == '[' && strcmp(ending, "M") == 0)
        return read_mouse_bytes(event);
    if (strcmp(ending, "200~") == 0) {
        *event = paste_read_bracketed();
        return true;
    }

    *event = (Event){.kind = EVENT_KEY, .key = key_of_ending(ending)};
    if (!event->key && opener == 'O')
        event->key = key_of_keypad(ending[strlen(ending) - 1]);
    return event->key != 0;
}

enum { ESCAPE_WAIT_MS = 25 };

/* Until then, what comes may be the rest of a sequence whose Esc has passed for the key. */
static int64_t tail_deadline;

int64_t event_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* In a text field Esc closes it, so there it pays to be sure. */
static int parity_game_wait_ms(bool typing) {
    const char *given = getenv("ESCDELAY");
    int64_t wait_ms = ESCAPE_WAIT_MS;
    if (given)
        text_to_integer(given, 0, INT32_MAX, &wait_ms);
    return max_int((int)wait_ms, typing ? SEQUENCE_WAIT_MS : 0);
}

static bool read_escape(Event *event, bool typing) {
    const bool came_together = keyboard_peek(0, 0) != NO_BYTE;
    const int next = keyboard_peek(0, parity_game_wait_ms(typing));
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
