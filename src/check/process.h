/* Another program, run with limits and with no shell. All that it starts ends with it. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

#include "base/text.h"
#include "store/files.h"

/* Time and signals while other programs run. A signal to quit is held until they are cleared up. */

/* In seconds. It never goes back. */
double alarm_clock(void);

/* False when the system has no descriptors left. */
bool alarm_start(void);

/* Whether such a signal has come. */
bool alarm_has_rung(void);

/* A descriptor that becomes readable at a signal or when a child ends, and how to quieten it. */
int alarm_descriptor(void);
void alarm_acknowledge(void);

/* Waits, but not past a signal. */
void alarm_sleep(int milliseconds);

/* Ends the program by the signal that was held, if there was one. */
void alarm_finish(void);

/* Another program, run with limits and with no shell. All that it starts ends with it. */

enum { CAPTURE_SIZE = 4096, NO_INPUT = -1 };

/* The start and the end of what came through a pipe, as strings. */
typedef struct {
    int descriptor; /* -1 once it has closed */
    size_t total;
    char head[CAPTURE_SIZE], tail[CAPTURE_SIZE];
} Capture;

/* How to start one. */
typedef struct {
    const char *const *words;
    const char *scratch; /* the folder for its temporary files */
    bool moves_there;    /* and it works there too */
    int input;           /* a descriptor for its standard input, or NO_INPUT */
    bool
        is_harness; /* it takes rows on descriptor 3 and answers on 4, and its prints are dropped */
    bool is_compiler; /* it gets no limit but on its time */
    bool limits_memory;
} Launch;

/* All zeros is none. */
typedef struct {
    pid_t id;
    int rows; /* a harness's descriptor 3, or -1 */
    Capture output, errors;
    int status; /* as waitpid gives it, once it has ended */
} Process;

/* Why a wait is over. After any but the first, the process is gone. */
typedef enum { WAITED_LINE, WAITED_END, WAITED_TOO_LONG, WAITED_FLOOD, WAITED_SIGNAL } Waited;

/* The first of "a|b|c" that is on the PATH, or empty. */
Text process_find(const char *names);

/* For process_stop. False, with errno, if it cannot be run. */
bool process_start(Process *process, const Launch *launch);

/* Sends a harness `row`, which may be empty, and waits for a line; for another, waits for its end.
 * What a harness said before is forgotten. */
Waited process_wait(Process *process, const char *row, double seconds);

void process_stop(Process *process);

/* A temporary folder for one solution's files. */

/* Only its owner can enter it. */
typedef struct {
    Path folder;
} Workshop;

/* For workshop_remove. False with the cause. */
bool workshop_open(Workshop *workshop, Text *error);

/* Removes all that is in it, whatever the solution has done there. It need not have opened. */
void workshop_remove(const Workshop *workshop);

/* A new, empty file to write and read, for workshop_close. NULL with the cause. */
FILE *workshop_create(const Workshop *workshop, const char *name, Text *error);
bool workshop_close(const Workshop *workshop, FILE *file, Text *error);
