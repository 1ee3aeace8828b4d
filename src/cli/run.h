/* One run: the command line, understood. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "plain/prompt.h"
#include "referee/visit.h"
#include "row/reader.h"
#include "solve/view.h"
#include "term/term.h"

/* What a command is given. */
typedef struct {
    Arguments arguments; /* the command's own word is gone from `words` */
    Visit visit;
    TermOptions term;
    Layout layout;
    Text remarks; /* shown again on the first screen, which hides standard error */
} Run;

/* Lays the options over `run->visit.settings`. False with the cause. */
bool run_apply_options(Run *run, Text *error);

/* Prints a message now, and keeps it for the screen. */
void run_remark(Run *run, const char *message);

/* Ends a command in plain lines, by way of the menu if that was asked for. */
Status run_leave_plain(Run *run, Leaving leaving);

/* Has the visit's messages printed in that way. */
void run_listen(Run *run);

static inline const char *run_option(const Run *run, Option option) {
    return run->arguments.values[option];
}

/* The game and its rules. */
Rules run_rules(const Run *run);

/* False, saying that only the classic game has `what`, if another was chosen. */
bool run_is_classic(const Run *run, const char *what, Text *error);

/* Reads --view. False with the cause. */
bool run_read_view(const Run *run, View *view, Text *error);
