/* Turns the bytes that the terminal sends into events.
 *
 * The bytes are decoded here rather than by curses's getch, which gives up on an escape sequence
 * that a slow link has split, loses keys after a byte that it cannot decode, and reports a closed
 * terminal just as it reports a timeout.
 *
 * The rule throughout is that only a key that was pressed may act as a key. An unknown sequence is
 * swallowed whole, and pasted text becomes one EVENT_PASTE, so neither can run as commands. */
#include "term/events.h"

#include <curses.h>
#include <poll.h>
#include <unistd.h>

#include "base/date.h"
#include "term/term.h"

enum {
    NO_BYTE = -1,
    CONTROL_C = 3,
    ESCAPE = 27,
    RUBOUT = 127,
    BUFFER_SIZE = 4096,
    LONGEST_SEQUENCE = 64,
    LONGEST_TYPED = 1000, /* more bytes than this at once are a paste */
};

/* How long to wait for the next byte, in milliseconds. */
enum {
    ESCAPE_WAIT_MS = 25, /* after an Esc, before taking it for the key; ESCDELAY overrides it */
    BURST_GAP_MS = 60,   /* longer than between the parts of a paste, shorter than between keys */
    SEQUENCE_WAIT_MS = 600, /* inside a sequence or a character, which a slow link may split */
    PASTE_WAIT_MS = 2000,   /* inside a bracketed paste */
};

static const Event NO_EVENT = {.kind = EVENT_NONE};

/* ---- The input buffer ---- */

static unsigned char buffer[BUFFER_SIZE];
static int buffer_start, buffer_end;

static int bytes_buffered(void) {
    return buffer_end - buffer_start;
}

static bool read_more(int wait_ms) {
    memmove(buffer, buffer + buffer_start, (size_t)(buffer_end - buffer_start));
    buffer_end -= buffer_start;
    buffer_start = 0;

    struct pollfd wanted = {.fd = STDIN_FILENO, .events = POLLIN};
    if (buffer_end == BUFFER_SIZE || poll(&wanted, 1, wait_ms) <= 0)
        return false;
    const ssize_t got = read(STDIN_FILENO, buffer + buffer_end, (size_t)(BUFFER_SIZE - buffer_end));
    if (got > 0)
        buffer_end += (int)got;
    return got > 0;
}

/* The byte `ahead` places after the next, waiting up to `wait_ms` for each that has yet to come.
 * NO_BYTE if it does not. */
static int peek_byte(int ahead, int wait_ms) {
    while (bytes_buffered() <= ahead)
        if (!read_more(wait_ms))
            return NO_BYTE;
    return buffer[buffer_start + ahead];
}

/* Removes the next byte and returns it, in the same way. */
static int take_byte(int wait_ms) {
    const int byte = peek_byte(0, wait_ms);
    if (byte != NO_BYTE)
        buffer_start++;
    return byte;
}

/* Removes `bytes` if they come next. */
static bool take_string(const char *bytes, int wait_ms) {
    for (int k = 0; bytes[k]; k++)
        if (peek_byte(k, wait_ms) != (unsigned char)bytes[k])
            return false;
    buffer_start += (int)strlen(bytes);
    return true;
}

/* ---- Pastes ----
 * Most terminals bracket a paste between ESC [ 200 ~ and ESC [ 201 ~. With the others, a paste is
 * recognised by arriving all at once. */

/* The last paste. */
static struct {
    char text[PASTE_LIMIT + 2];
    int size;     /* stops at PASTE_LIMIT + 1 */
    bool stalled; /* its closing bracket has not come */
} paste;

static void paste_add(int byte) {
    if (paste.size <= PASTE_LIMIT)
        paste.text[paste.size++] = (char)(byte ? byte : ' ');
}

static Event paste_event(void) {
    paste.text[paste.size] = '\0';
    return (Event){.kind = EVENT_PASTE, .pasted = paste.size > PASTE_LIMIT ? NULL : paste.text};
}

/* Reads up to the closing bracket, even if that is too much to keep. */
static Event paste_read_bracketed(void) {
    paste.size = 0;
    paste.stalled = true;
    while (paste.stalled && peek_byte(0, PASTE_WAIT_MS) != NO_BYTE) {
        paste.stalled = !take_string("\033[201~", PASTE_WAIT_MS);
        if (paste.stalled)
            paste_add(take_byte(0));
    }
    return paste_event();
}

static bool is_line_end(int byte) {
    return byte == '\r' || byte == '\n';
}

static bool is_text(int byte) {
    return (byte >= ' ' && byte != RUBOUT) || byte == '\t' || is_line_end(byte);
}

/* Whether what is waiting is the rest of a bracketed paste that stalled. A key on its own ends the
 * paste, or else a lost closing bracket would swallow all that is typed from then on. */
static bool paste_goes_on(void) {
    paste.stalled = paste.stalled && is_text(peek_byte(0, 0)) && peek_byte(1, 0) != NO_BYTE;
    return paste.stalled;
}

/* For a text field: whether what is waiting is a paste from a terminal that does not bracket one.
 * One line that ends in Enter is typing, as scripts send it. */
static bool paste_is_waiting(void) {
    for (int k = 0; is_text(peek_byte(k, 0)); k++) {
        const int byte = peek_byte(k, 0);
        if (byte == '\t' || k >= LONGEST_TYPED)
            return true;
        if (!is_line_end(byte))
            continue;

        /* Enter alone was pressed; after other text, more may be on its way. */
        const int wait_ms = k > 0 ? BURST_GAP_MS : 0;
        const bool is_crlf = byte == '\r' && peek_byte(k + 1, wait_ms) == '\n';
        return is_text(peek_byte(k + 1 + is_crlf, is_crlf || byte == '\n' ? wait_ms : 0));
    }
    return false;
}

static Event paste_read_waiting(void) {
    paste.size = 0;
    while (is_text(peek_byte(0, BURST_GAP_MS)))
        paste_add(take_byte(0));
    return paste_event();
}

void event_drop_waiting_text(void) {
    if (bytes_buffered() > 0)
        paste_read_waiting();
}

/* ---- Escape sequences ---- */

/* The bits of a mouse report's button. */
enum { MOUSE_MODIFIERS = 4 | 8 | 16, MOUSE_WHEEL_UP = 64, MOUSE_WHEEL_DOWN = 65 };

/* Each key's name in terminfo, and what follows ESC [ or ESC O for it in the common terminals. Both
 * are accepted, as TERM often does not describe the terminal that is really in use. */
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

/* Removes the next key if terminfo names it, and returns it; otherwise 0. */
static uint32_t take_terminfo_key(void) {
    for (int k = 0; k < COUNT_OF(KEYS); k++) {
        const char *sequence = term_capability(KEYS[k].capability);
        if (strlen(sequence) > 1 && take_string(sequence, 0))
            return KEYS[k].key;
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

/* In the mode that curses asks for, the keypad sends ESC O and a letter: j to y stand for the
 * characters from * to 9. The terminfo of tmux and screen names few of them. PuTTY has its own
 * letters for minus and plus. */
static uint32_t key_of_keypad(char letter) {
    if (letter == 'M')
        return K_ENTER;
    if (letter == 'S' || letter == 'l')
        return letter == 'S' ? '-' : '+';
    if (letter == 'X')
        return '=';
    return letter >= 'j' && letter <= 'y' ? (uint32_t)(letter - 'j' + '*') : 0;
}

static Event key_event(uint32_t key) {
    return (Event){.kind = key ? EVENT_KEY : EVENT_NONE, .key = key};
}

/* Columns and lines count from 1. Only the first button clicks. */
static Event mouse_event(long button, long column, long line) {
    button &= ~MOUSE_MODIFIERS;
    if (button == MOUSE_WHEEL_UP || button == MOUSE_WHEEL_DOWN)
        return (Event){.kind = EVENT_WHEEL, .key = button == MOUSE_WHEEL_UP ? K_UP : K_DOWN};

    const Event click = {.kind = EVENT_CLICK, .x = (int)(column - 1), .y = (int)(line - 1)};
    return button == 0 && column < INT16_MAX && line < INT16_MAX ? click : NO_EVENT;
}

/* The SGR form of a mouse report: "<0;12;5M" is a press, and the same with "m" its release. */
static Event read_mouse_sgr(const char *report) {
    long numbers[3];
    char *at = NULL;
    for (int k = 0; k < 3; k++) {
        numbers[k] = strtol(report + 1, &at, 10);
        if (*at != (k < 2 ? ';' : 'M') || numbers[k] < 0)
            return NO_EVENT;
        report = at;
    }
    return mouse_event(numbers[0], numbers[1], numbers[2]);
}

/* The older X10 form: three bytes, each 32 above its number. */
static Event read_mouse_x10(void) {
    int numbers[3];
    for (int k = 0; k < 3; k++)
        numbers[k] = take_byte(SEQUENCE_WAIT_MS) - ' ';
    return numbers[2] >= 0 ? mouse_event(numbers[0], numbers[1], numbers[2]) : NO_EVENT;
}

/* Reads up to the letter that ends a sequence. False if something else comes first. */
static bool read_ending(char ending[LONGEST_SEQUENCE]) {
    size_t size = 0;
    for (bool ended = false; !ended;) {
        const int byte = peek_byte(0, SEQUENCE_WAIT_MS);
        if (byte < ' ' || byte > '~')
            return false;
        take_byte(0);

        /* The console's F1 is ESC [ [ A, and rxvt's Shift+Home is ESC [ 7 $. */
        ended = byte == '$' || (byte >= '@' && !(byte == '[' && size == 0));
        if (size + 1 < LONGEST_SEQUENCE)
            ending[size++] = (char)byte;
    }
    return true;
}

/* The background in the part of the terminal's answer that reads like ":1e1e/1e1e/1e1e". */
static Background background_of(const char *part) {
    bool is_dark = true;
    bool is_light = false;
    for (int k = 0; k < 3 && part; k++, part = strchr(part + 1, '/')) {
        is_dark &= part[1] >= '0' && part[1] <= '3'; /* each below a quarter */
        is_light |= part[1] > '7';                   /* any above a half */
    }
    if (is_dark)
        return BACKGROUND_DARK;
    return is_light ? BACKGROUND_LIGHT : BACKGROUND_UNKNOWN;
}

/* A report runs to BEL or ESC \. True if it gives a new background, which changes the frame. */
static bool read_report(void) {
    char report[LONGEST_SEQUENCE] = "";
    size_t size = 0;
    int byte = 0;
    while ((byte = take_byte(SEQUENCE_WAIT_MS)) >= ' ')
        if (size + 1 < sizeof report)
            report[size++] = (char)byte;

    if (byte == ESCAPE)
        take_byte(SEQUENCE_WAIT_MS);
    return starts_with(report, "11;rgb:") &&
           draw_set_background(background_of(strchr(report, ':')));
}

/* Reads a sequence whose Esc has been taken. */
static Event read_sequence(void) {
    const int opener = take_byte(0);
    if (opener != '[' && opener != 'O')
        return read_report() ? (Event){.kind = EVENT_REDRAW} : NO_EVENT;

    char ending[LONGEST_SEQUENCE] = "";
    if (!read_ending(ending))
        return NO_EVENT;
    if (opener == '[' && ending[0] == '<')
        return read_mouse_sgr(ending);
    if (opener == '[' && strcmp(ending, "M") == 0)
        return read_mouse_x10();
    if (strcmp(ending, "200~") == 0)
        return paste_read_bracketed();

    const uint32_t key = key_of_ending(ending);
    return key_event(key || opener != 'O' ? key : key_of_keypad(ending[strlen(ending) - 1]));
}

/* ---- Keys and events ---- */

/* After a lone Esc was taken for the key, the rest of a sequence may still arrive until then. */
static int64_t tail_deadline;

/* In a text field the wait is longer, because a false Esc would close it. */
static int escape_wait_ms(bool typing) {
    const char *given = getenv("ESCDELAY");
    int64_t wait_ms = ESCAPE_WAIT_MS;
    if (given)
        text_to_integer(given, 0, INT32_MAX, &wait_ms);
    return max_int((int)wait_ms, typing ? SEQUENCE_WAIT_MS : 0);
}

/* The UTF-8 character that starts with `lead`, or UTF8_INVALID. Bad bytes are not dropped, since
 * dropping a comma in another encoding would join two piles into one. */
static uint32_t read_character(int lead) {
    char bytes[UTF8_LONGEST] = {(char)lead};
    for (size_t k = 1; k < utf8_length(bytes[0]); k++) {
        const int byte = peek_byte(0, SEQUENCE_WAIT_MS);
        if (byte == NO_BYTE || !utf8_is_continuation((char)byte))
            return UTF8_INVALID;
        bytes[k] = (char)take_byte(0);
    }

    uint32_t character = 0;
    utf8_decode(bytes, sizeof bytes, &character);
    return character;
}

/* Terminals differ in what they send for Enter and Backspace, so every form is accepted. */
static uint32_t read_key(int byte) {
    if (byte == '\r' && peek_byte(0, 0) == '\n')
        take_byte(0);

    if (byte == '\r' || byte == '\n')
        return K_ENTER;
    if (byte == '\b' || byte == RUBOUT)
        return K_BACKSPACE;
    if (byte == '\t')
        return K_TAB;
    return byte < UTF8_ASCII_END ? (uint32_t)byte : read_character(byte);
}

/* Reads what follows an Esc: a sequence, an Alt key, or nothing. */
static Event read_escape(bool typing) {
    const bool came_together = peek_byte(0, 0) != NO_BYTE;
    const int next = peek_byte(0, escape_wait_ms(typing));
    if (next > 0 && strchr("[O]P_", next))
        return read_sequence();

    /* An Alt key is Esc with a key right behind it, which may be a sequence itself. */
    if (came_together && next == ESCAPE && (peek_byte(1, 0) == '[' || peek_byte(1, 0) == 'O')) {
        take_byte(0);
        const Event event = read_sequence();
        return event.kind == EVENT_KEY ? NO_EVENT : event;
    }
    if (came_together && (next >= ' ' || next == '\b' || next == '\r')) {
        read_key(take_byte(0));
        return NO_EVENT;
    }
    if (next == NO_BYTE)
        tail_deadline = date_clock_ms() + SEQUENCE_WAIT_MS;
    return key_event(K_ESCAPE);
}

/* Whether the rest of a sequence has come after its Esc was taken for the key. A "[" with nothing
 * behind it is a key. */
static bool is_late_tail(void) {
    const bool in_time = date_clock_ms() < tail_deadline;
    const int first = peek_byte(0, 0);
    tail_deadline = 0;
    return in_time && (first == '[' || first == 'O') && peek_byte(1, SEQUENCE_WAIT_MS) > ' ';
}

/* There must be a byte to read. */
static Event read_event(bool typing) {
    if (is_late_tail()) {
        /* Its Esc has already gone back a screen, which a key or a click was not meant for. */
        const Event event = read_sequence();
        return event.kind == EVENT_PASTE ? event : NO_EVENT;
    }
    if (paste_goes_on())
        return paste_read_bracketed();
    if (typing && paste_is_waiting())
        return paste_read_waiting();

    const uint32_t key = take_terminfo_key();
    if (key)
        return key_event(key);
    return take_string("\033", 0) ? read_escape(typing) : key_event(read_key(take_byte(0)));
}

Event event_next(int64_t deadline, bool typing) {
    const bool early = bytes_buffered() > 0;

    for (;;) {
        const int64_t left = deadline == NO_DEADLINE ? -1 : max_i64(0, deadline - date_clock_ms());
        const Wake wake = term_wait(bytes_buffered() > 0 ? 0 : (int)left);
        if (wake == WAKE_QUIT || wake == WAKE_REDRAW)
            return (Event){.kind = wake == WAKE_QUIT ? EVENT_QUIT : EVENT_REDRAW};

        const bool has_input = peek_byte(0, 0) != NO_BYTE;
        if (!has_input && wake == WAKE_INPUT)
            return (Event){.kind = EVENT_QUIT}; /* readable but empty: the terminal was closed */

        Event event = has_input ? read_event(typing) : (Event){.kind = EVENT_TIMER};
        if (has_input ? event.kind != EVENT_NONE : left == 0) {
            event.early = early;
            peek_byte(0, 0); /* buffer what is waiting, so that it counts as early */
            return event;
        }
    }
}

bool event_quit_is_waiting(void) {
    read_more(0);
    for (int k = buffer_start; k < buffer_end; k++)
        if (buffer[k] == 'q' || buffer[k] == 'Q' || buffer[k] == CONTROL_C)
            return true;
    return term_quit_signal() != 0;
}
