/* Starting and stopping curses, and the terminal modes that curses does not manage: bracketed paste
 * and mouse reports. Those stay on in the shell unless they are turned off, so every way out does
 * that: a normal exit, Ctrl-Z, a crash and running out of memory. */
#include "term/term.h"

#include <curses.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/charset.h"
#include "term/draw.h"
#include "term/signals.h"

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

/* Outside a UTF-8 locale, curses garbles other characters and still reports success. */
static Glyphs choose_glyphs(bool ascii) {
    if (!charset_is_utf8())
        return GLYPHS_ASCII;
    if (ascii || is_dec_terminal())
        return GLYPHS_ASCII_MARKS;
    return starts_with(termname(), "linux") ? GLYPHS_CONSOLE : GLYPHS_FULL;
}

static void send_modes(bool on) {
    if (brackets_paste)
        fputs(on ? PASTE_ON : PASTE_OFF, stdout);
    if (tracks_mouse)
        fputs(on ? MOUSE_ON : MOUSE_OFF, stdout);
    fflush(stdout);
}

/* A crash cannot call curses, so what it must send is put together now. */
static void prepare_for_crash(void) {
    static const char *const resets[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    signals_add_crash_output(brackets_paste ? PASTE_OFF : "");
    signals_add_crash_output(tracks_mouse ? MOUSE_OFF : "");
    for (int k = 0; k < COUNT_OF(resets); k++)
        signals_add_crash_output(term_capability(resets[k]));
}

/* Ctrl-Z is made an ordinary key. As a signal it would stop a parent such as make at once, and the
 * shell would have the terminal back before we had restored it. */
static void set_input_modes(void) {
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

/* Uses newterm because initscr exits on an unknown terminal. Over ssh, the description of a newer
 * terminal such as xterm-kitty is often missing, and xterm's will do. */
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

static void start_colours(const TermOptions *options) {
    const char *no_color = getenv("NO_COLOR"); /* which curses ignores */
    const bool declined = no_color && *no_color;
    const bool coloured = draw_start_colour(options->color == COLOR_ALWAYS ||
                                            (options->color == COLOR_AUTO && !declined));
    draw_set_theme(options->theme);

    /* The answer arrives among the keys (see events.c), so the first frame does not wait for it. */
    const bool can_answer = term_capability("BE")[0] || starts_with(termname(), "xterm");
    if (coloured && can_answer)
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
    set_input_modes();
    curs_set(0);
    term_set_ascii(options->ascii);
    start_colours(options);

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

    /* While stopped, signals have their usual effect, so `kill %1` ends the game. If a quit is
     * already pending, do not wait for the foreground, which may never come. */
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

void term_set_ascii(bool ascii) {
    draw_set_glyphs(choose_glyphs(ascii));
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
