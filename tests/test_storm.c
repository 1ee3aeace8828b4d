/* A seeded storm of keys, clicks, pastes and resizes. STORM_EVENTS and STORM_SEED set it. */
#include <stdlib.h>

#include "base/rng.h"
#include "base/text.h"
#include "support/pty.h"
#include "support/suite.h"

enum { BRIEF_EVENTS = 3600, LONGEST_VISIT = 600, BATCH = 40 };

static const char *const STARTS[] = {
    "hotseat --match 3 --bid",
    "",
    "play --level hard",
    "hotseat --names 小明,e\xCC\x81 --keys separate",
    "demo 4 -7 0 2 9",
    "learn",
    "learn class",
    "puzzle",
    "play --seat choose --warn",
    "learn memo 1 0 -1 1 0 0 3 1 2",
    "play 10000000000 -10000000000 3",
    "hotseat --level random --piles 300",
    "learn parity 2 2",
    "learn linear 5 1 5 9 0",
    "play --game iii --warn",
    "play --game ii --level random --piles 200 --seat choose",
    "play --game vii 4 -7 0 2 9",
    "hotseat --game ii --match 3 --bid --keys separate",
    "demo --game ii --level hard",
    "demo --game iii 10000000000 -10000000000 3 0",
    "learn ii",
    "learn class --lessons iii,vii 3 -1",
};

/* No q, and nothing that the terminal turns into a signal. Esc has a dead key behind it, so that
 * it is not read as Alt with the next. */
static const char *const KEYS[] = {
    LEFT, LEFT, RIGHT,      RIGHT,      RIGHT,     UP,   DOWN,   DOWN,       DOWN,        "\r",
    "\r", "\r", "\033\001", "\033\001", "\t",      HOME, END,    PAGE_UP,    PAGE_DOWN,   PAGE_DOWN,
    "l",  "l",  "r",        "r",        "a",       "d",  "h",    "t",        "u",         "U",
    "n",  "m",  "s",        "v",        "x",       "e",  "p",    "b",        "c",         "o",
    "k",  "j",  "?",        " ",        "[",       "]",  "+",    "-",        "1",         "2",
    "7",  ",",  "\177",     "\025",     "\033[3~", "石", "\xFF", "\xE4\xB8", "\033[1;5P",
};

static const char *const PASTES[] = {
    PASTE("5 3 4 5"),
    PASTE("7"),
    PASTE("[0,0,-9999999999]\r[1]"),
    PASTE("4o\t%s%n"),
    PASTE("一,二"),
    PASTE(""),
    PASTE("1 2 3 4 5 6 7 8 9 8 7 6 5 4 3 2 1 0 1 2 3 4 5 6 7 8 9 8 7 6 5 4 3"),
};

#define PICK(rng, array) ((array)[rng_between((rng), 0, COUNT_OF(array) - 1)])

static void click(Pty *pty, Rng *rng) {
    const int y = (int)rng_between(rng, 1, pty->rows);
    const bool may_be_footer = y >= min_int(pty->rows - 1, pty->rows / 2 + 16);
    const int x =
        (int)rng_between(rng, 1, may_be_footer ? 4 : pty->columns); /* short of "q quit" */
    pty_send(pty, text_format("\033[<0;%d;%dM\033[<0;%d;%dm", x, y, x, y).s);
}

static void resize(Pty *pty, Rng *rng) {
    const bool tiny = rng_between(rng, 0, 9) == 0;
    const int columns = (int)rng_between(rng, tiny ? 1 : 40, tiny ? 45 : 160);
    pty_resize(pty, columns + (columns == pty->columns),
               (int)rng_between(rng, tiny ? 1 : 12, tiny ? 13 : 48));
}

static void session(const char *start, Rng *rng, int64_t events) {
    Pty *pty = pty_open(
        80, 24,
        text_format("%s --delay %d --lang %s %s", start, (int)rng_between(rng, 0, 1),
                    rng_between(rng, 0, 1) ? "zh" : "en", rng_between(rng, 0, 3) ? "" : "--ascii")
            .s);
    for (int64_t event = 1; event <= events; event++) {
        const int64_t kind = rng_between(rng, 0, 19);
        if (event % BATCH == 0) {
            pty_skip(pty);
            resize(pty, rng);
        } else if (kind < 2) {
            click(pty, rng);
        } else {
            pty_send(pty, kind == 2 ? PICK(rng, PASTES) : PICK(rng, KEYS));
        }
    }
    pty_skip(pty);
    pty_resize(pty, 111, 24);
    pty_send(pty, "\033\001"); /* out of a text field */
    pty_quit(pty);
}

static int64_t number_from(const char *variable, int64_t number) {
    const char *value = getenv(variable);
    ck_assert(!value || text_to_integer(value, 0, INT64_MAX, &number));
    return number;
}

TEST(every_screen_survives_a_storm) {
    const int64_t events = number_from("STORM_EVENTS", BRIEF_EVENTS);
    const int64_t each = min_i64(events / COUNT_OF(STARTS) + 1, LONGEST_VISIT);
    Rng rng = {(uint64_t)number_from("STORM_SEED", 1)};
    for (int64_t done = 0, visits = 0; done < events; done += each, visits++)
        session(STARTS[visits % COUNT_OF(STARTS)], &rng, each);
}
