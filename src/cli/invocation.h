/* An invocation is one command line, understood. Every command is given one. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "plain/prompt.h"
#include "reader/reader.h"
#include "session/session.h"
#include "solve/view.h"
#include "term/term.h"
#include "ui/app.h"

/* What a command is given. */
typedef struct {
    Arguments arguments; /* the command's own word is gone from `words` */
    Session session;
    ColorMode color;
    Layout layout;
    Rows rows;    /* once they have been read; cli_main frees them */
    Text remarks; /* shown again on the first screen, which hides standard error */
} Invocation;

/* Lays the options over `invocation->session.settings`. False with the cause. */
bool invocation_apply_options(Invocation *invocation, Text *error);

/* Prints a message now, and keeps it for the screen. */
void invocation_remark(Invocation *invocation, const char *message);

/* Ends a command in plain lines, by way of the menu if that was asked for. */
Status invocation_leave_plain(Invocation *invocation, Leaving leaving);

/* Has the session's messages printed by invocation_remark. */
void invocation_listen(Invocation *invocation);

static inline const char *invocation_option(const Invocation *invocation, Option option) {
    return invocation->arguments.values[option];
}

/* The game and its rules. */
Rules invocation_rules(const Invocation *invocation);

/* Reads --view. False with the cause. */
bool invocation_read_view(const Invocation *invocation, View *view, Text *error);

/* Takes over the terminal and opens the menu, which stays beneath whatever the command opens.
 * False, with the terminal untouched, where plain mode is asked for or is all that will work. */
bool full_screen_start(Invocation *invocation, App *app);

/* Runs until quit and restores the terminal. After a signal, it raises that signal again. */
Status full_screen_finish(App *app);

/* Reads every row from the words, --file or standard input into `invocation->rows`, reporting any
 * failure. Unless `needed`, giving no row is fine; if needed, standard input is read when it is no
 * terminal. */
Status invocation_read_rows(Invocation *invocation, bool needed);

/* The same for a command that takes one row; it says so if there are more. `row` is empty if there
 * is none. */
Status invocation_read_row(Invocation *invocation, bool needed, Row *row);

/* Loads the record that is named, or else the newest finished or unfinished game. */
Status invocation_read_record(Invocation *invocation, bool finished, Saved *saved);
