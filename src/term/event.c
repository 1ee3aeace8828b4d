#include "term/event.h"

#include <curses.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/array.h"
#include "base/utf8.h"
#include "base/util.h"
#include "term/signals.h"
#include "term/term.h"

enum { ESCAPE = 27, RUBOUT = 127, SEQUENCE_WAIT_MS = 25, PASTE_WAIT_MS = 2000, MOST_CLICKS = 16 };

/* Input that has been read from curses but not yet handed on. */
static struct {
    int code;
    MEVENT clicks[MOST_CLICKS]; /* newest first */
    int click_count;
    char *paste;
    int paste_capacity;
} held = {.code = ERR};

int64_t event_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Bytes rather than wide characters: curses loses keys after a byte that it cannot decode. */
static int read_code(int wait_ms) {
    wtimeout(stdscr, wait_ms);
    const int code = held.code != ERR ? held.code : wgetch(stdscr);
    held.code = ERR;
    return code;
}

static uint32_t key_of_code(int code) {
    static const struct {
        int code;
        uint32_t key;
    } keys[] = {
        {KEY_LEFT, K_LEFT},  {KEY_RIGHT, K_RIGHT},   {KEY_UP, K_UP},
        {KEY_DOWN, K_DOWN},  {KEY_PPAGE, K_PAGE_UP}, {KEY_NPAGE, K_PAGE_DOWN},
        {KEY_HOME, K_HOME},  {KEY_END, K_END},       {KEY_ENTER, K_ENTER},
        {'\n', K_ENTER},     {'\r', K_ENTER},        {'\t', K_TAB},
        {KEY_BTAB, K_TAB},   {KEY_DC, K_DELETE},     {KEY_BACKSPACE, K_BACKSPACE},
        {'\b', K_BACKSPACE}, {RUBOUT, K_BACKSPACE},
    };

    for (int k = 0; k < COUNT_OF(keys); k++)
        if (keys[k].code == code)
            return keys[k].key;
    return code < UTF8_ASCII_END ? (uint32_t)code : 0;
}

/* Keys that terminals send in another form than their terminfo entry gives. */
static uint32_t key_of_sequence(const char *sequence) {
    static const struct {
        const char *sequence;
        uint32_t key;
    } keys[] = {
        {"A", K_UP},      {"B", K_DOWN},     {"C", K_RIGHT},      {"D", K_LEFT}, {"H", K_HOME},
        {"1~", K_HOME},   {"7~", K_HOME},    {"F", K_END},        {"4~", K_END}, {"8~", K_END},
        {"3~", K_DELETE}, {"5~", K_PAGE_UP}, {"6~", K_PAGE_DOWN},
    };

    for (int k = 0; k < COUNT_OF(keys); k++)
        if (strcmp(keys[k].sequence, sequence) == 0)
            return keys[k].key;
    return 0;
}

/* Puts a byte at `at` in the paste, and ends it there. False when it does not fit. */
static bool store_pasted(int at, int code) {
    if (at >= PASTE_LIMIT)
        return false;

    char *grown = array_grow(held.paste, &held.paste_capacity, at + 2, 1);
    if (!grown)
        return false;

    held.paste = grown;
    held.paste[at] = (char)(code ? code : ' ');
    held.paste[at + 1] = '\0';
    return true;
}

/* Reads to the end of a bracketed paste, even one that is too long to keep: NULL then. */
static const char *read_paste(void) {
    static const char end[] = "\033[201~";
    int size = 0;
    bool fits = true;

    keypad(stdscr, FALSE);
    for (size_t matched = 0; end[matched];) {
        const int code = read_code(PASTE_WAIT_MS);
        if (code == ERR)
            break;

        matched = code == end[matched] ? matched + 1 : code == ESCAPE;
        if (store_pasted(size, code))
            size++;
        else
            fits = false;

        if (!end[matched] && fits)
            held.paste[size - (int)matched] = '\0';
    }
    keypad(stdscr, TRUE);

    if (!fits)
        return NULL;
    return size > 0 ? held.paste : "";
}

/* Swallows a reply such as a colour report, which runs to BEL or ESC \. */
static void skip_string(void) {
    int code = 0;
    while (code != ERR && code != '\a' && code != ESCAPE)
        code = read_code(SEQUENCE_WAIT_MS);
    if (code == ESCAPE)
        read_code(SEQUENCE_WAIT_MS);
}

/* Reads what follows ESC [ or ESC O. False if it is no key or paste. */
static bool read_control_sequence(Event *event) {
    char sequence[16] = "";
    size_t size = 0;

    for (bool ended = false; !ended;) {
        const int code = read_code(SEQUENCE_WAIT_MS);
        if (code < ' ' || code > '~') {
            held.code = code;
            return false;
        }

        ended = code >= '@' && !(code == '[' && size == 0); /* the console's F1 is ESC [ [ A */
        if (size + 1 < sizeof sequence)
            sequence[size++] = (char)code;
    }

    if (strcmp(sequence, "200~") == 0) {
        *event = (Event){.kind = EVENT_PASTE, .pasted = read_paste()};
        return true;
    }

    event->key = key_of_sequence(sequence);
    return event->key != 0;
}

static bool read_escape(Event *event) {
    const int next = read_code(0);
    if (next == '[' || next == 'O')
        return read_control_sequence(event);
    if (next == ']' || next == 'P' || next == '_')
        skip_string();
    if (next > ' ' && next <= '~')
        return false; /* Alt with a letter */

    held.code = next;
    event->key = K_ESCAPE;
    return true;
}

/* The UTF-8 character that starts with `lead`, or 0 if it is malformed. */
static uint32_t read_character(int lead) {
    char bytes[UTF8_LONGEST] = {(char)lead};
    for (size_t k = 1; k < utf8_length(bytes[0]); k++) {
        const int code = read_code(SEQUENCE_WAIT_MS);
        const bool is_byte = code >= 0 && code <= UCHAR_MAX;
        if (!is_byte || !utf8_is_continuation((char)code)) {
            held.code = code;
            return 0;
        }
        bytes[k] = (char)code;
    }

    uint32_t character = 0;
    utf8_decode(bytes, sizeof bytes, &character);
    return character == UTF8_INVALID ? 0 : character;
}

static void collect_clicks(void) {
    MEVENT mouse;
    for (int k = 0; k < MOST_CLICKS && getmouse(&mouse) == OK; k++)
        if (mouse.bstate & BUTTON1_PRESSED)
            held.clicks[held.click_count++] = mouse;
}

/* False when there is nothing to read, or what was read means nothing. */
static bool read_event(Event *event, bool *exhausted) {
    if (held.click_count > 0) {
        const MEVENT *click = &held.clicks[--held.click_count];
        *event = (Event){.kind = EVENT_CLICK, .x = click->x, .y = click->y};
        return true;
    }

    const int code = read_code(0);
    *exhausted = code == ERR;
    *event = (Event){.kind = EVENT_KEY};

    if (code == KEY_MOUSE)
        collect_clicks();
    else if (code == ESCAPE)
        return read_escape(event);
    else if (code >= UTF8_ASCII_END && code <= UCHAR_MAX)
        event->key = read_character(code);
    else if (code != ERR)
        event->key = key_of_code(code);
    return event->key != 0;
}

Event event_next(int64_t deadline) {
    const bool early = held.code != ERR || held.click_count > 0;

    for (bool exhausted = false;;) {
        const int64_t left = deadline == NO_DEADLINE ? -1 : max_i64(0, deadline - event_clock());
        const Wake wake = signals_wait(exhausted ? (int)left : 0);
        if (wake == WAKE_QUIT)
            return (Event){.kind = EVENT_QUIT};
        if (wake == WAKE_SUSPEND)
            return (Event){.kind = EVENT_KEY, .key = K_CTRL_Z};
        if (wake == WAKE_RESIZE) {
            term_fit();
            return (Event){.kind = EVENT_RESIZE};
        }

        Event event;
        const bool got = read_event(&event, &exhausted);
        if (got || (exhausted && left == 0)) {
            if (!got)
                event.kind = EVENT_TIMER;
            event.early = early;
            held.code = read_code(0); /* so that the next event knows it came early */
            return event;
        }
    }
}
