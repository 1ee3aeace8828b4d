/* Builds a solution in a temporary folder, and runs it on one row at a time. A function stays
 * loaded in its harness from row to row, while a whole program is started again for each. */
#pragma once

#include "check/harness.h"
#include "reader/reader.h"

/* VERDICT_ERROR means that the solution could not be checked. VERDICT_RIGHT is 0, so a verdict is
 * true in a condition when something has gone wrong. */
typedef enum {
    VERDICT_RIGHT = 0,
    VERDICT_WRONG,
    VERDICT_SLOW,
    VERDICT_CRASH,
    VERDICT_ERROR
} Verdict;

/* What one run gave. With no `problem`, `text` is the end of the raw output, which may still be a
 * wrong answer. Otherwise it says what happened, and is safe to print. */
typedef struct {
    Verdict problem;
    Text text;
} RunnerReply;

/* How a whole program takes its input, and where its answer is. */
typedef struct {
    Layout layout;
    char separator;    /* between the piles */
    bool ends_with_no; /* a last line of "n", for a program that asks "Again?" or waits for Enter */
    AnswerLabel label;
} InputFormat;

typedef struct Runner {
    /* The caller sets these, and may change the last three between rows. */
    const char *const *command; /* the user's own, NULL-ended; or NULL */
    Path folder;                /* that the user's file is in */
    EntryPoint entry;
    double time_limit;
    InputFormat format;
    bool restarts_for_each_row; /* even though it is a function */
    bool sends_two_cases;       /* each short row follows another case, to expose leftover state */

    LanguageSpec language;
    Path tempdir;
    Text interpreter; /* if the build has named one; see language.h */
    Process process;
    bool is_fresh; /* runner_stop has been called since the last row */
    bool is_debug_build;
    bool keeps_prints;
    double seconds;      /* of processor time that the last row took */
    double idle;         /* seconds that all rows have spent asleep */
    int slow_count;      /* of rows that ran out of time */
    bool machine_failed; /* a tool is missing or the folder is of no use, so it is not to blame */
    struct Runner *next;
} Runner;

/* Copies `settings`, makes the folder and calls harness_write, for runner_free. Sets
 * `machine_failed` if it cannot. `source` is NULL for a command. */
Runner *runner_new(const Runner *settings, const Source *source, Text *error);

/* Ends the process and removes the folder. `runner` may be NULL. */
void runner_free(Runner *runner);

/* Compiles what is in the folder, if its language needs that. */
bool runner_build(Runner *runner, Text *error);

RunnerReply runner_ask(Runner *runner, const Row *row);

/* Ends the process, so that the next row is run by itself. */
void runner_stop(Runner *runner);

/* A closer look at a row that has failed. */

/* What the solution prints by itself on it, with the middle left out if that is long. */
typedef struct {
    char s[CAPTURE_SIZE];
} OwnOutput;
void runner_collect_prints(Runner *runner, const Row *row, OwnOutput *printed);

/* In C a missing return gives any value and no crash, so the compiler is asked. Returns the last
 * line of a function that can end without one, or 0. */
int runner_locate_missing_return(Runner *runner);

/* The line of the user's file on which it crashes, or 0. It may reword `message` to name the cause.
 */
int runner_locate_crash(Runner *runner, const Row *row, Text *message);

/* Runs the language's `trace-` command on `rows`, and returns its reply, or NULL if there is none.
 * The reply lasts until the runner is next used. */
const char *runner_trace(Runner *runner, Meaning meaning, const Row *rows, int count);
