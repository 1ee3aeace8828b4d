/* Runs another program, without a shell and with limits on its time, memory and output. Whatever
 * that program starts is ended along with it. */
#pragma once

#include <sys/types.h>

#include "store/files.h"

enum { CAPTURE_SIZE = 4096 };

/* A process may sleep or wait for this many times its limit of processor time. */
enum { IDLE_FACTOR = 3 };

typedef struct {
    const char *const *words; /* the command; NULL-ended */
    const char *tempdir;      /* its $TMPDIR */
    /* Of the user's file, for its $STONEGAME_FOLDER, and it then runs in `tempdir`. NULL for the
     * user's own command, which runs in the current folder. */
    const char *folder;
    const char *input;   /* the file for its standard input; may be NULL */
    bool is_harness;     /* it reads descriptor 3 and writes to 4 */
    bool keeps_prints;   /* or else a harness's standard output is dropped */
    bool is_compiler;    /* only its time is limited */
    double most_seconds; /* of processor time in all its life, which the system enforces */
    bool limits_memory;
} ProcessOptions;

/* The pipes to a child. Those that are captured are also indexes into `captures`. PIPE_ROWS and
 * PIPE_REPLIES are a harness's descriptors 3 and 4. PIPE_FAILURE carries errno if exec fails, and
 * closes if it succeeds. */
enum { PIPE_OUTPUT = 0, PIPE_ERRORS = 1, PIPE_REPLIES = 2, CAPTURES = 3 };
enum { PIPE_ROWS = 3, PIPE_FAILURE = 4, PIPES = 5 };

/* The start and the end of what came through a pipe. */
typedef struct {
    size_t total;
    char head[CAPTURE_SIZE], tail[CAPTURE_SIZE];
} Capture;

typedef struct {
    pid_t id;         /* 0 if it is not running */
    int pipes[PIPES]; /* our ends; -1 once closed */
    Capture captures[CAPTURES];
    double used; /* seconds of processor time so far */
    double idle; /* seconds that the last wait spent with it asleep */
    int status;  /* from waitpid, once it has ended */
} Process;

/* Why a wait ended. Only after WAITED_LINE is the process still running. */
typedef enum {
    WAITED_LINE,
    WAITED_END,
    WAITED_TOO_LONG,
    WAITED_ASLEEP,
    WAITED_FLOOD,
    WAITED_SIGNAL
} WaitResult;

/* Must be called before any process is started. From then on, a signal such as Ctrl-C only sets a
 * flag, so that processes and folders can be cleaned up first. */
void process_catch_signals(void);
bool process_is_interrupted(void);

/* Ends this program by that signal, if one came. */
void process_exit_if_interrupted(void);

/* The first program of "a|b|c" that is on the PATH, or empty. */
Text process_find(const char *names);

/* As pipe, but both ends close on exec. They are -1 if it fails. */
bool process_open_pipe(int *read_end, int *write_end);

/* For process_stop. Fails with errno. */
bool process_start(Process *process, const ProcessOptions *options);

/* For a harness, sends `row`, which may be empty, and waits for a line in reply. For any other
 * program, waits for its end. The captures hold only what came during this call. `seconds` is
 * processor time, so that a busy machine changes nothing. */
WaitResult process_wait(Process *process, const char *row, double seconds);

/* Does nothing if it is not running. */
void process_stop(Process *process);

/* A private temporary folder, in which one solution is built and run. */

/* Makes it under $TMPDIR, for tempdir_remove. */
bool tempdir_create(Path *tempdir, Text *error);

/* Removes it and whatever the solution has put there. Does nothing if it was never created. */
void tempdir_remove(const Path *tempdir);

/* Writes a new file. Its name may have one folder. */
bool tempdir_write(const Path *tempdir, const char *name, const char *text, Text *error);

bool tempdir_has_file(const Path *tempdir, const char *name);

/* Whether its disk has no room left, which a compiler reports in words of its own. */
bool tempdir_is_full(const Path *tempdir);
