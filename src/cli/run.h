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
} Run;

/* Lays the options over `run->settings`. False with the cause. */
bool run_apply_options(Run *run, Text *error);

static inline const char *run_option(const Run *run, Option option) {
    return run->arguments.values[option];
}
