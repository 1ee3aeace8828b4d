/* Finds out how to run a solution. It can be a whole program, a single function, or a program with
 * a hard-coded example. */
#pragma once

#include "check/runner.h"

/* How well the replies to three tiny rows fit one reading of a solution. This is a scale, and
 * higher is better. A word such as "true" is right by chance more easily than a number. */
typedef enum {
    FIT_NONE = 0,
    FIT_TWO_WORDS = 1,
    FIT_TWO_NUMBERS = 2,
    FIT_KNOWN_MISTAKE = 3, /* all three are what one of the wrong solvers gives */
    FIT_ALL = 4
} ProbeFit;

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
    Row first; /* a row to try before all others, for row_free; may be empty */
} CheckOptions;

/* One form of a solution, built and probed, and the reading that fits it best. */
typedef struct {
    Runner *runner;                   /* NULL if there was no form to try */
    const Judge *judge;               /* named by the user or by the function's name; may be NULL */
    bool knows_layout, knows_meaning; /* they were given, and are not to be guessed */
    bool is_not_higher;               /* the winner's total has been ruled out */
    InputFormat format;
    AnswerSpec spec;
    ProbeFit fit;

    /* The reply to the first row: in the best format, or else in any that got an answer. If the
     * solution cannot be run at all, it is VERDICT_ERROR and the reason. */
    RunnerReply first;
} Detection;

/* The caller frees the runner. */
Detection detect_solution(const CheckOptions *options);

/* The `index`-th of the three rows. */
Row detect_probe_row(const Detection *detection, int index);
