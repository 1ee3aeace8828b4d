/* Finds out how to run a solution. It can be a whole program, a single function, or a program with
 * a hard-coded example. */
#pragma once

#include "check/probe.h"

/* What the user has said. Whatever is NULL, LAYOUT_AUTO or false is detected. */
typedef struct {
    const char *path;           /* a source file, or else */
    const char *const *command; /* a NULL-ended command */
    const char *function;
    const Judge *judge;
    Layout layout;
    bool has_meaning;
    Meaning meaning;
    double time_limit;
    const Row *first; /* a row to try before all others */
} CheckOptions;

/* One form of a solution, built and probed. */
typedef struct {
    Runner *runner; /* may be NULL, unless `is_ready` */
    bool is_ready;
    Text error; /* why not */
    bool is_tool_missing;
    const Judge *judge; /* named by the user or by the function's name; may be NULL */
    Probe probe;
    double seconds; /* spent on probing this form and the others */
} Detection;

/* The caller frees the runner. */
Detection detect_solution(const CheckOptions *options);
