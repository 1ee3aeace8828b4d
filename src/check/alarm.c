#include "check/alarm.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "base/util.h"

static int bell[2];
static volatile sig_atomic_t held;

double alarm_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void on_signal(int signal_number) {
    const int interrupted_errno = errno;
    if (signal_number != SIGCHLD)
        held = signal_number;
    const ssize_t written = write(bell[1], "", 1);
    (void)written; /* a full pipe is ringing already */
    errno = interrupted_errno;
}

bool alarm_start(void) {
    static const int signals[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    if (pipe(bell) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        fcntl(bell[end], F_SETFL, O_NONBLOCK);
        fcntl(bell[end], F_SETFD, FD_CLOEXEC);
    }

    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (int k = 0; k < COUNT_OF(signals); k++)
        sigaction(signals[k], &action, NULL);
    signal(SIGPIPE, SIG_IGN); /* a solution may die while it is being given a row */
    return true;
}

bool alarm_has_rung(void) {
    return held != 0;
}

int alarm_descriptor(void) {
    return bell[0];
}

void alarm_acknowledge(void) {
    char rings[64];
    while (read(bell[0], rings, sizeof rings) > 0)
        continue;
}

void alarm_sleep(int milliseconds) {
    alarm_acknowledge();
    if (!held)
        poll(&(struct pollfd){bell[0], POLLIN, 0}, 1, milliseconds);
}

void alarm_finish(void) {
    if (!held)
        return;
    signal(held, SIG_DFL);
    raise(held);
}
