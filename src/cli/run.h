/* One run: the command line, understood. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "row/reader.h"
#include "term/term.h"

typedef struct {
    Arguments arguments; /* the command's own word is gone from `words` */
    Settings settings;
    TermOptions term;
    Layout layout;
    Text remark; /* shown again on the first screen, which hides standard error */
} Run;

/* Lays the options over `run->settings`. False with the cause. */
bool run_apply_options(Run *run, Text *error);

/* Prints a message now, and keeps the first for the screen. The listener does so for records. */
void run_remark(Run *run, const char *message);
Listener run_listener(Run *run);

static inline const char *run_option(const Run *run, Option option) {
    return run->arguments.values[option];
}
