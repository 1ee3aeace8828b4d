/* Finds out how to run a solution. It can be a whole program, a single function, or a program with
 * a hard-coded example. */
#pragma once

#include "check/runner.h"

/* Works out how a solution takes its input and what its answer means, by running it on three tiny
 * rows and comparing the replies with each possible reading. */

/* How well the three replies fit one reading. This is a scale, and higher is better. A word such as
 * "true" is right by chance more easily than a number. */
typedef enum {
    FIT_NONE = 0,
    FIT_TWO_WORDS = 1,
    FIT_TWO_NUMBERS = 2,
    FIT_KNOWN_MISTAKE = 3, /* all three are what one of the wrong solvers gives */
    FIT_ALL = 4
} ProbeFit;

typedef struct {
    bool knows_layout, knows_meaning; /* they were given, and are not to be guessed */
    bool is_not_higher;               /* the winner's total has been ruled out */
    int fixed_count;                  /* the only number of piles that it can take, or 0 */
    AnswerSpec spec;

    ProbeFit fit;
    RunnerReply first; /* to the first row: in the best format, or else in any that got an answer */
} Probe;

/* The `index`-th of the three rows. */
Row probe_row(const Probe *probe, int index);

/* What the user has said. Whatever is NULL, LAYOUT_AUTO or false is detected. */
typedef struct {
    const char *name;           /* for the report */
    const char *path;           /* a source file, or else */
    const char *const *command; /* a NULL-ended command */
    const char *function;
    const Judge *judge;
    Layout layout;
    bool has_meaning;
    Meaning meaning;
    double time_limit;
    OwnedRow first; /* a row to try before all others; may be empty */
} CheckOptions;

/* One form of a solution, built and probed. */
typedef struct {
    Runner *runner; /* NULL if there was no form to try */
    bool is_ready;
    Text error;          /* why not */
    Text repaired_lines; /* empty if it runs as it is */
    const Judge *judge;  /* named by the user or by the function's name; may be NULL */
    Probe probe;
} Detection;

/* The caller frees the runner. */
Detection detect_solution(const CheckOptions *options);
