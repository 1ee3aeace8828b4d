#include "term/sequence.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "term/keyboard.h"
#include "term/paste.h"
#include "term/term.h"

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

uint32_t sequence_take_described_key(void) {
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

bool sequence_starts_with(int byte) {
    return byte > 0 && strchr("[O]P_", byte);
}

bool sequence_read(Event *event) {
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
