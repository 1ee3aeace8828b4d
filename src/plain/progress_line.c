/* Shows the progress of slow work.
 *
 * The progress line is written from a timer's signal handler, so only signal-safe calls are used.
 * NUM is one, and printf is not.
 */
#include "plain/progress_line.h"

#include <sys/time.h>
#include <unistd.h>

enum { TICKS_A_SECOND = 4, LINE_WIDTH = 48, MICROSECONDS = 1000000 };

volatile sig_atomic_t progress_amount;

/* Shared with on_tick, which reads the stage only while `wanted` is set. */
static volatile sig_atomic_t ticks, wanted, shown;
static const char *volatile stage_label, *volatile stage_unit;

static void put(const char *text, size_t size) {
    const int interrupted_errno = errno;
    const ssize_t written = write(STDERR_FILENO, text, size);
    (void)written; /* progress is not worth an error */
    errno = interrupted_errno;
}

static void on_tick(int signal_number) {
    (void)signal_number;
    ticks++;
    if (ticks < TICKS_A_SECOND || !wanted)
        return;

    char line[4 * LINE_WIDTH];
    char *end = stpcpy(stpcpy(stpcpy(line, "\r"), stage_label), " ");
    if (progress_amount >= 0)
        end = stpcpy(stpcpy(stpcpy(end, NUM(progress_amount)), stage_unit), " ");
    end = stpcpy(stpcpy(stpcpy(end, "("), NUM(ticks / TICKS_A_SECOND)), " s)      ");

    put(line, (size_t)(end - line));
    shown = 1;
}

static void start_timer(void) {
    struct sigaction action = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, NULL);

    const struct timeval tick = {0, MICROSECONDS / TICKS_A_SECOND};
    setitimer(ITIMER_REAL, &(struct itimerval){tick, tick}, NULL);
}

void progress_stage(const char *label, const char *unit) {
    const bool first_stage = !stage_label;
    if (first_stage && isatty(STDERR_FILENO))
        start_timer();

    wanted = 0;
    stage_label = label;
    stage_unit = unit;
    progress_amount = -1;
    wanted = 1;
}

void progress_writing(void) {
    static int to_terminal = -1;
    if (to_terminal < 0)
        to_terminal = isatty(STDOUT_FILENO);

    if (to_terminal)
        progress_hide();
    else
        progress_stage(_("Writing"), "%");
}

void progress_hide(void) {
    wanted = 0;
    if (!shown)
        return;

    char line[LINE_WIDTH];
    memset(line, ' ', sizeof line);
    line[0] = line[sizeof line - 1] = '\r';
    put(line, sizeof line);
    shown = 0;
}

void progress_end(void) {
    progress_hide();
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    stage_label = NULL;
    ticks = 0;
}
