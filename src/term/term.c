#include "term/term.h"

#include <ctype.h>
#include <curses.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/charset.h"
#include "base/memory.h"
#include "base/util.h"
#include "term/draw.h"
#include "term/signals.h"

/* The modes that curses does not set for us. */
static const char PASTE_ON[] = "\033[?2004h";
static const char PASTE_OFF[] = "\033[?2004l";
static const char MOUSE_ON[] = "\033[?1006;1000h";
static const char MOUSE_OFF[] = "\033[?1006;1000l";
static const char ASK_BACKGROUND[] = "\033]11;?\033\\";

static SCREEN *screen;
static bool brackets_paste, tracks_mouse;

const char *term_capability(const char *name) {
    const char *value = tigetstr((char *)name);
    const bool is_unknown_name = (intptr_t)value == -1;
    return value && !is_unknown_name ? value : "";
}

static bool starts_with(const char *name, const char *prefix) {
    return name && strncmp(name, prefix, strlen(prefix)) == 0;
}

/* vt100 and its kin, but not vte-256color. */
static bool is_dec_terminal(void) {
    return starts_with(termname(), "vt") && isdigit((unsigned char)termname()[2]);
}

/* Only newer descriptions say whether pastes can be bracketed; other ANSI terminals do not mind
 * being asked. */
static bool can_bracket_paste(void) {
    if (term_capability("BE")[0])
        return true;
    return !is_dec_terminal() && starts_with(term_capability("cup"), "\033[");
}

static Glyphs choose_glyphs(bool ascii) {
    if (!charset_is_utf8())
        return GLYPHS_ASCII;
    if (ascii || is_dec_terminal())
        return GLYPHS_ASCII_MARKS;
    return starts_with(termname(), "linux") ? GLYPHS_CONSOLE : GLYPHS_FULL;
}

static bool wants_color(ColorMode mode) {
    const char *no_color = getenv("NO_COLOR");
    const bool declined = no_color && *no_color;

    return mode == COLOR_ALWAYS || (mode == COLOR_AUTO && !declined);
}

static const char *paste_mode(bool on) {
    if (!brackets_paste)
        return "";
    return on ? PASTE_ON : PASTE_OFF;
}

static const char *mouse_mode(bool on) {
    if (!tracks_mouse)
        return "";
    return on ? MOUSE_ON : MOUSE_OFF;
}

static void send_modes(bool on) {
    fputs(paste_mode(on), stdout);
    fputs(mouse_mode(on), stdout);
    fflush(stdout);
}

/* A crash cannot call curses, so what it must send is put together now. */
static void prepare_for_crash(void) {
    const char *const parts[] = {
        paste_mode(false),        mouse_mode(false),       term_capability("sgr0"),
        term_capability("cnorm"), term_capability("rmkx"), term_capability("rmcup"),
    };
    for (int k = 0; k < COUNT_OF(parts); k++)
        signals_add_crash_output(parts[k]);
}

/* Ctrl-Z comes as a key. As a signal it would stop a parent such as make at once, and the shell
 * would have the terminal back before we had restored it. */
static void take_keys(void) {
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    typeahead(-1);

    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

/* Over ssh, the description of a newer terminal such as xterm-kitty is often missing. */
static SCREEN *open_screen(void) {
    SCREEN *opened = newterm(NULL, stdout, stdin);
    if (!opened && starts_with(getenv("TERM"), "xterm-"))
        opened = newterm("xterm-256color", stdout, stdin);
    return opened;
}

static void close_screen(void) {
    endwin();
    delscreen(screen);
    screen = NULL;
}

/* The answer comes among the keys, so the first frame does not wait for it. */
static void start_colors(const TermOptions *options) {
    const bool colored = palette_start(wants_color(options->color));
    palette_choose(options->theme);

    const bool can_answer = term_capability("BE")[0] || starts_with(termname(), "xterm");
    if (colored && can_answer)
        fputs(ASK_BACKGROUND, stdout);
}

static void restore_terminal(void) {
    term_stop();
}

TermStatus term_start(const TermOptions *options) {
    signals_await_foreground();
    signals_start(); /* first, so that curses installs no handlers of its own */
    screen = open_screen();
    if (!screen || !term_capability("cup")[0]) {
        const TermStatus status = screen ? TERM_NO_CURSOR : TERM_UNKNOWN;
        if (screen)
            close_screen();
        signals_stop();
        return status;
    }

    brackets_paste = can_bracket_paste();
    tracks_mouse = !options->no_mouse && starts_with(term_capability("kmous"), "\033[");
    take_keys();
    curs_set(0);
    term_set_ascii(options->ascii);
    start_colors(options);

    prepare_for_crash();
    memory_set_cleanup(restore_terminal);
    send_modes(true);
    term_fit();
    return TERM_STARTED;
}

int term_stop(void) {
    memory_set_cleanup(NULL);
    send_modes(false);
    tcflush(STDIN_FILENO, TCIFLUSH); /* so that no late report or click reaches the shell */
    close_screen();
    return signals_stop();
}

void term_suspend(Stop stop) {
    send_modes(false);
    endwin();

    /* With all saved and given back, any signal may do as it usually does: kill %1 ends it. */
    const int quit_signal = signals_stop();
    if (!quit_signal && stop != STOP_NONE)
        kill(stop == STOP_JOB ? 0 : getpid(), SIGTSTP);
    if (!quit_signal)
        signals_await_foreground();
    signals_start();

    term_fit();
    reset_prog_mode();
    send_modes(true);
}

void term_set_theme(Theme theme) {
    palette_choose(theme);
}

void term_set_ascii(bool ascii) {
    draw_start(choose_glyphs(ascii));
}

bool term_set_dark(bool dark) {
    return palette_set_dark(dark);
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
