/* A solution that has been built, and can be asked about a row. */
#pragma once

#include "check/answer.h"
#include "check/entry_point.h"
#include "check/process.h"
#include "reader/reader.h"

/* In the order of VERDICT_NAMES. */
typedef enum { VERDICT_RIGHT, VERDICT_WRONG, VERDICT_SLOW, VERDICT_CRASH, VERDICT_ERROR } Verdict;
extern const char *const VERDICT_NAMES[];

/* `trouble` is VERDICT_RIGHT if it answered at all. `text` is then the end of its output, as it
 * came; otherwise it is clean lines on what happened. */
typedef struct {
    Verdict trouble;
    Text text;
} Reply;

/* How a program is spoken to. */
typedef struct {
    Layout layout;
    char separator;   /* between the piles */
    bool has_parting; /* a last line of "n", for one that asks "Again?" or waits for Enter */
    Label label;
} Manner;

/* The caller sets the first group. A function stays running from row to row, unless `alone`. */
typedef struct {
    Workshop workshop;
    Toolchain toolchain;        /* all zeros for a command */
    const char *const *command; /* the user's own, NULL-ended */
    Target target;
    Manner manner;
    double time_limit;
    bool alone;
    bool has_company; /* a program that reads cases gets another before each short row */

    Process process;
    bool is_fresh; /* it has been stopped since the last row */
} Subject;

/* A tool can be missing, or refuse the source. */
typedef enum { BUILD_DONE, BUILD_FAILED, BUILD_LACKS_TOOL } Build;

/* Compiles what is in the workshop, if the language needs that. Otherwise `error` is the cause. */
Build subject_build(Subject *subject, Text *error);

Reply subject_ask(Subject *subject, const Row *row);

/* Ends the process, so that the next row starts afresh. It must be called at the end. */
void subject_stop(Subject *subject);
