/* Starting and stopping curses, signals, and the terminal modes that curses does not manage:
 * bracketed paste and mouse reports. Those stay on in the shell unless they are turned off, so
 * every way out does that: a normal exit, Ctrl-Z, a crash and running out of memory. */
#include "term/term.h"

#include <curses.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "base/charset.h"

/* ---- Signals ----
 * The handlers only set flags, and pselect unblocks the signals just while it waits, so none cuts a
 * save short. Testing a flag and then blocking in read would miss a signal that came in between,
 * such as a resize right after a frame.
 *
 * Curses's own handlers are not used: they exit from inside the handler on SIGINT and SIGTERM, and
 * restore nothing on SIGHUP, SIGQUIT or a crash. */

/* Deferred signals only set a flag, which term_wait reads. */
static const int DEFERRED[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT};
static const int CRASHES[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

static volatile sig_atomic_t quit_signal, resized, suspend_wanted, continued;
static struct sigaction old_deferred[COUNT_OF(DEFERRED)], old_crashes[COUNT_OF(CRASHES)];
static sigset_t old_mask, waiting_mask;
static struct termios shell_modes;
static Text crash_output;

static void on_deferred(int number) {
    if (number == SIGWINCH)
        resized = 1;
    else if (number == SIGCONT)
        continued = 1;
    else if (number == SIGTSTP)
        suspend_wanted = 1;
    else
        quit_signal = number;
}

/* Gives the terminal back, then dies of the same signal. */
static void on_crash(int number) {
    const ssize_t written = write(STDOUT_FILENO, crash_output.s, strlen(crash_output.s));
    (void)written; /* nothing more can be done */
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);

    signal(number, SIG_DFL);
    raise(number);
}

/* Without SA_RESTART, so that a signal ends the wait. */
static void set_handler(int number, void (*handler)(int), struct sigaction *old) {
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, old);
}

/* Also notes the terminal's modes for a crash to restore. */
static void signals_start(void) {
    tcgetattr(STDIN_FILENO, &shell_modes);

    sigset_t blocked;
    sigemptyset(&blocked);
    for (int k = 0; k < COUNT_OF(DEFERRED); k++)
        sigaddset(&blocked, DEFERRED[k]);

    /* If a parent such as make stops first, we are in the background when we restore the terminal,
     * and SIGTTOU would stop us halfway through. */
    sigaddset(&blocked, SIGTTOU);
    sigprocmask(SIG_BLOCK, &blocked, &old_mask);
    waiting_mask = old_mask;

    for (int k = 0; k < COUNT_OF(DEFERRED); k++) {
        sigdelset(&waiting_mask, DEFERRED[k]);
        set_handler(DEFERRED[k], on_deferred, &old_deferred[k]);
    }

    for (int k = 0; k < COUNT_OF(CRASHES); k++) {
        sigaction(CRASHES[k], NULL, &old_crashes[k]);
        if (old_crashes[k].sa_handler == SIG_DFL) /* leave a sanitizer's own in place */
            set_handler(CRASHES[k], on_crash, NULL);
    }
}

/* Puts the old handlers back. */
static void signals_stop(void) {
    sigprocmask(SIG_SETMASK, &old_mask, NULL);
    suspend_wanted = continued = 0;
    for (int k = 0; k < COUNT_OF(DEFERRED); k++)
        sigaction(DEFERRED[k], &old_deferred[k], NULL);
    for (int k = 0; k < COUNT_OF(CRASHES); k++)
        sigaction(CRASHES[k], &old_crashes[k], NULL);
}

/* The system stops a background process that waits on its terminal, each time that it is woken.
 * Call it while the handlers are not installed, so that `kill %1` can still end the process. */
static void await_foreground(void) {
    while (tcdrain(STDIN_FILENO) != 0 && errno == EINTR)
        continue;
}

/* ---- Starting and stopping ---- */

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
void term_set_ascii(bool ascii) {
    if (!charset_is_utf8())
        draw_set_glyphs(GLYPHS_ASCII);
    else if (ascii || is_dec_terminal())
        draw_set_glyphs(GLYPHS_ASCII_MARKS);
    else
        draw_set_glyphs(starts_with(termname(), "linux") ? GLYPHS_CONSOLE : GLYPHS_FULL);
}

static void send_modes(bool on) {
    if (brackets_paste)
        fputs(on ? PASTE_ON : PASTE_OFF, stdout);
    if (tracks_mouse)
        fputs(on ? MOUSE_ON : MOUSE_OFF, stdout);
    fflush(stdout);
}

static void fit_window(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    term_repaint();
}

/* A crash cannot call curses, so what it must send is put together now. */
static void prepare_for_crash(void) {
    static const char *const resets[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    crash_output =
        text_format("%s%s", brackets_paste ? PASTE_OFF : "", tracks_mouse ? MOUSE_OFF : "");
    for (int k = 0; k < COUNT_OF(resets); k++) {
        /* Terminfo's "$<2>" asks for a delay, and is not to be sent. */
        const char *reset = term_capability(resets[k]);
        text_append(&crash_output, "%.*s", (int)strcspn(reset, "$"), reset);
    }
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

static void close_screen(void) {
    endwin();
    delscreen(screen);
    screen = NULL;
}

static void start_colours(ColorMode color, Theme theme) {
    const char *no_color = getenv("NO_COLOR"); /* which curses ignores */
    const bool declined = no_color && *no_color;
    const bool coloured =
        draw_start_colour(color == COLOR_ALWAYS || (color == COLOR_AUTO && !declined));
    draw_set_theme(theme);

    /* The answer arrives among the keys (see events.c), so the first frame does not wait for it. */
    const bool can_answer = term_capability("BE")[0] || starts_with(termname(), "xterm");
    if (coloured && can_answer)
        fputs(ASK_BACKGROUND, stdout);
}

bool term_start(ColorMode color, Theme theme, bool ascii, bool no_mouse, Text *error) {
    await_foreground();
    signals_start(); /* first, so that curses installs no handlers of its own */

    /* Uses newterm because initscr exits on an unknown terminal. Over ssh, the description of a
     * newer terminal such as xterm-kitty is often missing, and xterm's will do. */
    const char *term = getenv("TERM");
    screen = newterm(NULL, stdout, stdin);
    if (!screen && starts_with(term, "xterm-"))
        screen = newterm("xterm-256color", stdout, stdin);
    if (!screen || !term_capability("cup")[0]) {
        text_fail(error,
                  screen ? _("This terminal (TERM=%s) cannot place its cursor, so the game is in "
                             "plain lines.")
                         : _("This system has no description (terminfo) of TERM=%s, so the game is "
                             "in plain lines. Try TERM=xterm-256color."),
                  text_clean(term ? term : "").s);
        if (screen)
            close_screen();
        signals_stop();
        return false;
    }

    brackets_paste = can_bracket_paste();
    tracks_mouse = !no_mouse && starts_with(term_capability("kmous"), "\033[");
    set_input_modes();
    curs_set(0);
    term_set_ascii(ascii);
    start_colours(color, theme);

    prepare_for_crash();
    memory_set_cleanup(term_stop);
    send_modes(true);
    fit_window();
    return true;
}

void term_stop(void) {
    memory_set_cleanup(NULL);
    send_modes(false);
    tcflush(STDIN_FILENO, TCIFLUSH); /* so that no late report or click reaches the shell */
    close_screen();
    signals_stop();
}

void term_suspend(Stop stop) {
    send_modes(false);
    endwin();

    /* While stopped, signals have their usual effect, so `kill %1` ends the game. If a quit is
     * already pending, do not wait for the foreground, which may never come. */
    signals_stop();
    if (!quit_signal && stop != STOP_NONE)
        kill(stop == STOP_JOB ? 0 : getpid(), SIGTSTP);
    if (!quit_signal)
        await_foreground();
    signals_start();

    fit_window();
    reset_prog_mode();
    send_modes(true);
}

void term_repaint(void) {
    clearok(curscr, TRUE);
}

/* ---- Waiting ---- */

static int wait_readable(int descriptors, int timeout_ms) {
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);

    const struct timespec limit = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    return pselect(descriptors, &readable, NULL, NULL, timeout_ms < 0 ? NULL : &limit,
                   &waiting_mask);
}

int term_quit_signal(void) {
    wait_readable(0, 0);
    return quit_signal;
}

Wake term_wait(int timeout_ms) {
    /* pselect delivers no signal when input is ready, so a flood of keys would hide them. First
     * let them in with a wait that watches nothing. */
    wait_readable(0, 0);
    const bool signalled = quit_signal || resized || suspend_wanted || continued;
    const int ready = signalled ? 0 : wait_readable(STDIN_FILENO + 1, timeout_ms);

    const bool wait_failed = ready < 0 && errno != EINTR;
    if (quit_signal || wait_failed)
        return WAKE_QUIT;

    if (suspend_wanted || continued) {
        term_suspend(suspend_wanted ? STOP_SELF : STOP_NONE); /* which clears both */
        return WAKE_REDRAW;
    }
    if (resized) {
        resized = 0;
        fit_window();
        return WAKE_REDRAW;
    }
    return ready > 0 ? WAKE_INPUT : WAKE_TIMEOUT;
}
