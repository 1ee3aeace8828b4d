/* An invocation is one command line, understood. Every command is given one. A function here that
 * meets bad input says why and ends the program (see die), so its caller has no failure path. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "reader/reader.h"
#include "session/session.h"
#include "solve/view.h"
#include "term/term.h"

/* What a command is given. */
typedef struct {
    Arguments arguments; /* the command's own word is gone from `words` */
    Session session;
    ColorMode color;
    Layout layout;
    Rows rows;    /* once they have been read; cli_main frees them */
    Text remarks; /* shown again on the first screen, which hides standard error */
} Invocation;

/* Lays the options over `invocation->session.settings`. */
void invocation_apply_options(Invocation *invocation);

/* Prints a message now, and keeps it for the screen. */
void invocation_remark(Invocation *invocation, const char *message);

static inline const char *invocation_option(const Invocation *invocation, Option option) {
    return invocation->arguments.values[option];
}

/* The place of an option's value among `names`, or `otherwise` if it was not given. */
int invocation_choice(const Invocation *invocation, Option option, const char *const *names,
                      int otherwise);

/* The same for a whole number from 1 to `most`. */
int invocation_count(const Invocation *invocation, Option option, int most, int otherwise);

/* The game and its rules; and --view. */
Rules invocation_rules(const Invocation *invocation);
View invocation_view(const Invocation *invocation);

/* Refuses any game but the classic one, which alone has `what`, as in "puzzles". */
void invocation_need_classic(const Invocation *invocation, const char *what);

/* Reads every row from the words, --file or standard input into `invocation->rows`. Unless
 * `needed`, giving no row is fine; if needed, standard input is read when it is no terminal. */
void invocation_read_rows(Invocation *invocation, bool needed);

/* The same for a command that takes one row; it says so if there are more. Empty for none. */
Row invocation_read_row(Invocation *invocation, bool needed);
