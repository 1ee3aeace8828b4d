/* Runs a program on a pty. A frame counts as finished when the output has been silent for a moment.
 */
#include "screen.h"

#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "bench.h"

enum { FIRST_BYTE_MS = 2000, SILENCE_MS = 30, RACES = 61 };

static void await_frame(Terminal *terminal, double start) {
    struct pollfd wanted = {.fd = terminal->master, .events = POLLIN};
    terminal->bytes = 0;
    while (poll(&wanted, 1, terminal->bytes ? SILENCE_MS : FIRST_BYTE_MS) > 0) {
        const ssize_t got = read(terminal->master, terminal->frame + terminal->bytes,
                                 sizeof terminal->frame - 1 - terminal->bytes);
        bench_require(got > 0, "the program ended");
        terminal->bytes += (size_t)got;
        terminal->seconds = bench_clock() - start;
    }
    terminal->frame[terminal->bytes] = '\0';
    bench_require(terminal->bytes > 0, "nothing was drawn");
}

void terminal_start(Terminal *terminal, const char *const *argv) {
    setenv("TERM", "xterm-256color", 1);
    struct winsize size = {.ws_row = 24, .ws_col = 80};
    const double start = bench_clock();
    terminal->child = forkpty(&terminal->master, NULL, NULL, &size);
    if (terminal->child == 0) {
        execv(argv[0], (char *const *)argv);
        _exit(127);
    }
    await_frame(terminal, start);
}

void terminal_press(Terminal *terminal, const char *key) {
    const double start = bench_clock();
    bench_require(write(terminal->master, key, strlen(key)) > 0, "cannot type");
    await_frame(terminal, start);
}

void terminal_stop(Terminal *terminal) {
    kill(terminal->child, SIGKILL);
    waitpid(terminal->child, NULL, 0);
    close(terminal->master);
}

long terminal_status(const Terminal *terminal, const char *field) {
    char status[4096] = "";
    FILE *file = fopen(text_format("/proc/%ld/status", (long)terminal->child).s, "r");
    bench_require(file && fread(status, 1, sizeof status - 1, file) > 0 && fclose(file) == 0,
                  "no /proc");
    const char *found = strstr(status, field);
    bench_require(found, field);
    return strtol(found + strlen(field), NULL, 10);
}

void terminal_race(const char *const *const argvs[2], const char *const homes[2],
                   double seconds[2]) {
    static Terminal terminal;
    double times[2][RACES];
    for (int run = 0; run < 2 * RACES; run++) {
        setenv("HOME", homes[run % 2], 1);
        terminal_start(&terminal, argvs[run % 2]);
        times[run % 2][run / 2] = terminal.seconds;
        terminal_stop(&terminal);
    }
    for (int k = 0; k < 2; k++)
        seconds[k] = bench_median(times[k], RACES);
}
