/* Runs the real binary from shell lines, in which it is called `stonegame`. */
#pragma once

typedef struct {
    int status;
    const char *out, *err; /* valid until the next call */
} Outcome;

Outcome shell_run(const char *line);

/* The output of a line that must succeed. */
const char *shell_output(const char *line);

/* Requires an exit code, no output, and a message that holds `cause`. */
void shell_refused(const char *line, int status, const char *cause);
