/* Signals on the full screen.
 *
 * The handlers only set flags, and pselect unblocks the signals just while it waits. Testing a flag
 * and then blocking in read would miss a signal that came in between, such as a resize right after
 * a frame.
 *
 * Curses's own handlers are not used: they exit from inside the handler on SIGINT and SIGTERM, and
 * restore nothing on SIGHUP, SIGQUIT or a crash. */
#include "term/signals.h"

#include <signal.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

/* Deferred signals only set a flag, which signals_wait reads. */
static const int DEFERRED[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT};
static const int CRASHES[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

static volatile sig_atomic_t quit_signal, resized, suspend_wanted, continued;
static struct sigaction old_deferred[COUNT_OF(DEFERRED)], old_crashes[COUNT_OF(CRASHES)];
static sigset_t old_mask, waiting_mask;
static struct termios shell_modes;
static char crash_output[256];
static size_t crash_output_size;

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
    const ssize_t written = write(STDOUT_FILENO, crash_output, crash_output_size);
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

void signals_start(void) {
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

int signals_stop(void) {
    sigprocmask(SIG_SETMASK, &old_mask, NULL);
    suspend_wanted = continued = 0;
    for (int k = 0; k < COUNT_OF(DEFERRED); k++)
        sigaction(DEFERRED[k], &old_deferred[k], NULL);
    for (int k = 0; k < COUNT_OF(CRASHES); k++)
        sigaction(CRASHES[k], &old_crashes[k], NULL);
    return quit_signal;
}

static int wait_readable(int descriptors, int timeout_ms) {
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);

    const struct timespec limit = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    return pselect(descriptors, &readable, NULL, NULL, timeout_ms < 0 ? NULL : &limit,
                   &waiting_mask);
}

bool signals_ask_to_quit(void) {
    wait_readable(0, 0);
    return quit_signal != 0;
}

Wake signals_wait(int timeout_ms) {
    /* pselect delivers no signal when input is ready, so a flood of keys would hide them. First
     * let them in with a wait that watches nothing. */
    wait_readable(0, 0);
    const bool signalled = quit_signal || resized || suspend_wanted || continued;
    const int ready = signalled ? 0 : wait_readable(STDIN_FILENO + 1, timeout_ms);

    const bool wait_failed = ready < 0 && errno != EINTR;
    if (quit_signal || wait_failed)
        return WAKE_QUIT;

    if (suspend_wanted) {
        suspend_wanted = 0;
        return WAKE_SUSPEND;
    }
    if (continued) {
        continued = 0;
        return WAKE_CONTINUE;
    }
    if (resized) {
        resized = 0;
        return WAKE_RESIZE;
    }
    return ready > 0 ? WAKE_INPUT : WAKE_TIMEOUT;
}

/* The system stops a background process that waits on its terminal, each time that it is woken. */
void signals_await_foreground(void) {
    while (tcdrain(STDIN_FILENO) != 0 && errno == EINTR)
        continue;
}

void signals_add_crash_output(const char *sequence) {
    /* Terminfo's "$<2>" asks for a delay, and is not to be sent. */
    const size_t size = strcspn(sequence, "$");
    if (crash_output_size + size > sizeof crash_output)
        return;

    memcpy(crash_output + crash_output_size, sequence, size);
    crash_output_size += size;
}
