/* A program on an 80x24 pty, timed from outside. */
#pragma once

#include <stddef.h>
#include <sys/types.h>

typedef struct {
    pid_t child;
    int master;
    double seconds; /* from the exec or the key to the last byte of the frame */
    size_t bytes;
    char frame[1 << 16];
} Terminal;

/* Each returns once the program has drawn and fallen silent. */
void terminal_start(Terminal *terminal, const char *const *argv);
void terminal_press(Terminal *terminal, const char *key);
void terminal_stop(Terminal *terminal);

/* A number from /proc/PID/status, such as "VmRSS:". */
long terminal_status(const Terminal *terminal, const char *field);

/* The median times to the first frame of two commands, run by turns, each with its own home. */
void terminal_race(const char *const *const argvs[2], const char *const homes[2],
                   double seconds[2]);
