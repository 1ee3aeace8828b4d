/* The options, and the Invocation that a command line is read into. A function here that meets bad
 * input says why and ends the program (see die), so its caller has no failure path. */
#pragma once

#include "cli/output.h"
#include "reader/rows.h"
#include "session/activity.h"
#include "solve/view.h"
#include "term/term.h"

enum { MOST_OPTIONS = 64 };

/* One option, as the help shows it. */
typedef struct {
    const char *name;
    const char *value; /* NULL for a flag; in brackets if it is optional */
    const char *help;
    const char *setting; /* the key of the setting that it sets, if any */
    const char *implied; /* the value of that setting when the option is given alone */
    bool is_later;       /* added after the first release, whose abbreviations must keep working */
} Option;

/* Ends with a NULL name. */
extern const Option OPTIONS[];

/* One command line. Every command is given it. */
typedef struct {
    const char *values[MOST_OPTIONS]; /* of each of OPTIONS; see options_value */
    char **words;                     /* the other arguments, less the command once it is found */
    int word_count;
    int dashed_count;      /* how many of them came after "--" */
    const char *unknown;   /* the first argument that is no option, or misuses one */
    const Option *misused; /* the option that it misuses, if any */

    ActivityKind activity; /* what the command starts */
    Session session;
    bool is_plain;
    ColorMode color;
    Layout layout;
    Rows rows; /* once they have been read; cli_main frees them */
} Invocation;

/* Sorts the arguments into options and words. It never fails, so that --lang can be honoured before
 * any complaint. `words` is room for `argc` of them. */
Invocation options_split(int argc, char **argv, char **words);

/* Refuses the first argument that was not understood, if there is one. */
void options_check(const Invocation *invocation);

/* Lays the options over `invocation->session.settings`. */
void options_apply(Invocation *invocation);

/* NULL if the option was not given, and "" if it was given without a value. It must exist. */
const char *options_value(const Invocation *invocation, const char *name);

/* Why text in another character set is refused; untranslated. */
extern const char NEEDS_UTF8[];

/* The place of an option's value among `names`, or `otherwise` if it was not given. */
int options_choice(const Invocation *invocation, const char *option, const char *const *names,
                   int otherwise);

/* The same for a whole number from 1 to `most`. */
int options_count(const Invocation *invocation, const char *option, int most, int otherwise);

/* The game and its rules; and --view. */
Rules options_rules(const Invocation *invocation);
View options_view(const Invocation *invocation);

/* Refuses any game but the classic one, which alone has `what`, as in "puzzles". */
void options_need_classic(const Invocation *invocation, const char *what);
