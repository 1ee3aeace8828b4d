/* One run: the command line, understood. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "plain/prompt.h"
#include "reader/reader.h"
#include "session/session.h"
#include "solve/view.h"
#include "term/term.h"
#include "ui/app.h"

/* One run: the command line, understood. */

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

/* A stay on the full screen, with the menu beneath whatever the command opens. */

/* Takes over the terminal and opens the menu. False, with the terminal untouched, where
 * plain mode is asked for or is all that will work. */
bool full_screen_start(Run *run, App *app);

/* Runs until quit and restores the terminal. After a signal, it raises that signal again. */
Status full_screen_finish(App *app);

/* Where a command's rows come from (its words, --file, or standard input), or its record. */

/* Reads every row, for rows_free, reporting any failure. Unless `needed`, giving no row is
 * fine and leaves `rows` empty; if needed, standard input is read when it is no terminal. */
Status source_read(const Run *run, bool needed, Rows *rows);

/* The same for a command that takes one row; it says so if there are more. */
Status source_read_first(Run *run, bool needed, Rows *rows);

/* Loads the record that is named, or else the newest finished or unfinished game. */
Status source_read_record(Run *run, bool finished, Saved *saved);
