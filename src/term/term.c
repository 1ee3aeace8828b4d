#include "term/term.h"

#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/charset.h"
#include "term/draw.h"
#include "term/palette.h"
#include "term/signals.h"

enum { ESCAPE_DELAY_MS = 25 };

static const char PASTE_ON[] = "\033[?2004h";
static const char PASTE_OFF[] = "\033[?2004l";
static const char MOUSE_OFF[] = "\033[?1006;1000l";

static SCREEN *screen;

/* A terminfo string; empty if the terminal lacks it. */
static const char *capability(const char *name) {
    const char *value = tigetstr(name);
    return value ? value : "";
}

static bool term_starts_with(const char *prefix) {
    return strncmp(termname(), prefix, strlen(prefix)) == 0;
}

static bool can_bracket_paste(void) {
    return !term_starts_with("vt") && capability("cup")[0] == '\033';
}

static void send_mode(const char *sequence) {
    if (can_bracket_paste()) {
        fputs(sequence, stdout);
        fflush(stdout);
    }
}

static Glyphs choose_glyphs(bool ascii) {
    const bool vt = term_starts_with("vt") && !term_starts_with("vte");

    if (!charset_is_utf8())
        return GLYPHS_ASCII;
    if (ascii || vt)
        return GLYPHS_ASCII_MARKS;
    return term_starts_with("linux") ? GLYPHS_CONSOLE : GLYPHS_FULL;
}

static bool wants_color(ColorMode mode) {
    const char *no_color = getenv("NO_COLOR");
    const bool declined = no_color && *no_color;

    return mode == COLOR_ALWAYS || (mode == COLOR_AUTO && !declined);
}

/* A crash cannot call curses, so what it must send is put together now. */
static void prepare_for_crash(void) {
    const bool xterm_mouse = has_mouse() && can_bracket_paste();
    const char *const parts[] = {
        can_bracket_paste() ? PASTE_OFF : "",
        xterm_mouse ? MOUSE_OFF : "",
        capability("sgr0"),
        capability("cnorm"),
        capability("rmkx"),
        capability("rmcup"),
    };

    for (size_t k = 0; k < sizeof parts / sizeof *parts; k++)
        signals_add_crash_output(parts[k]);
}

static void close_screen(void) {
    endwin();
    delscreen(screen);
    screen = NULL;
}

bool term_start(const TermOptions *options) {
    signals_start(); /* first, so that curses installs no handlers of its own */
    screen = newterm(NULL, stdout, stdin);
    if (screen && !capability("cup")[0])
        close_screen();
    if (!screen) {
        signals_stop();
        return false;
    }

    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    curs_set(0);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY_MS);

    if (!options->no_mouse) {
        mouseinterval(0);
        mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL);
    }

    draw_start(choose_glyphs(options->ascii));
    palette_start(wants_color(options->color));
    palette_choose(options->theme);

    prepare_for_crash();
    send_mode(PASTE_ON);
    term_fit();
    return true;
}

int term_stop(void) {
    send_mode(PASTE_OFF);
    close_screen();
    return signals_stop();
}

void term_suspend(void) {
    send_mode(PASTE_OFF);
    endwin();

    signals_suspend();

    term_fit();
    reset_prog_mode();
    send_mode(PASTE_ON);
}

void term_set_theme(Theme theme) {
    palette_choose(theme);
}

void term_repaint(void) {
    clearok(curscr, TRUE);
}

void term_fit(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    term_repaint();
}
