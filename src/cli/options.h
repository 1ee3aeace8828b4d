/* The options, and the Invocation that a command line is read into. A function here that meets bad
 * input says why and ends the program (see die), so its caller has no failure path. */
#pragma once

#include "cli/output.h"
#include "reader/rows.h"
#include "session/session.h"
#include "solve/view.h"
#include "term/term.h"

/* In the order of the help. */
typedef enum {
    OPTION_GAME,
    OPTION_OPPONENT,
    OPTION_SEAT,
    OPTION_NAMES,
    OPTION_KEYS,
    OPTION_MATCH,
    OPTION_BID,
    OPTION_PLAYERS,
    OPTION_COUNT,
    OPTION_ROSTER,
    OPTION_COLUMN,
    OPTION_ENCODING,
    OPTION_BY_NAME,
    OPTION_KEY,
    OPTION_LIST,
    OPTION_CODE,
    OPTION_QUIZ,
    OPTION_LESSONS,
    OPTION_RUN,
    OPTION_DAILY,
    OPTION_JUDGE,
    OPTION_FUNCTION,
    OPTION_TIME_LIMIT,
    OPTION_WATCH,
    OPTION_JSON,
    OPTION_PRINT,
    OPTION_METHOD,
    OPTION_VIEW,
    OPTION_FORMAT,
    OPTION_BLANK,
    OPTION_MEMO,
    OPTION_HINT,
    OPTION_WARN,
    OPTION_DELAY,
    OPTION_RECORD,
    OPTION_PLAIN,
    OPTION_LEVEL,
    OPTION_PILES,
    OPTION_RANGE,
    OPTION_SEED,
    OPTION_FILE,
    OPTION_LAYOUT,
    OPTION_RULES,
    OPTION_LANG,
    OPTION_THEME,
    OPTION_ASCII,
    OPTION_COLOR,
    OPTION_NO_MOUSE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_TOTAL,
} Option;

#define OPTION_BIT(option) (UINT64_C(1) << (option))

/* One option, as the help shows it. */
typedef struct {
    const char *name;
    const char *value; /* NULL for a flag; in brackets if it is optional */
    const char *help;
    const char *setting; /* the key of the setting that it sets, if any */
    const char *implied; /* the value of that setting when the option is given alone */
} OptionSpec;

extern const OptionSpec OPTIONS[OPTION_TOTAL];

/* One command line. Every command is given it. */
typedef struct {
    const char *options[OPTION_TOTAL]; /* NULL if not given; "" if given without a value */
    char **words;                      /* the other arguments, less the command once it is found */
    int word_count;
    int dashed_count;    /* how many of them came after "--" */
    const char *unknown; /* the first argument that is no option, or misuses one */
    int misused;         /* the option that it misuses, or -1 */

    Session session;
    ColorMode color;
    Layout layout;
    Rows rows;    /* once they have been read; cli_main frees them */
    Text remarks; /* shown again on the first screen, which hides standard error */
} Invocation;

/* Sorts the arguments into options and words. It never fails, so that --lang can be honoured before
 * any complaint. `words` is room for `argc` of them. */
Invocation options_split(int argc, char **argv, char **words);

/* Refuses the first argument that was not understood, if there is one. */
void options_check(const Invocation *invocation);

/* Lays the options over `invocation->session.settings`. */
void options_apply(Invocation *invocation);

/* Refuses the value of an option, with the option's name before the `cause`. */
_Noreturn void refuse_option(Option option, const char *cause);

/* Why text in another character set is refused; untranslated. */
extern const char NEEDS_UTF8[];

/* The place of an option's value among `names`, or `otherwise` if it was not given. */
int options_choice(const Invocation *invocation, Option option, const char *const *names,
                   int otherwise);

/* The same for a whole number from 1 to `most`. */
int options_count(const Invocation *invocation, Option option, int most, int otherwise);

/* The game and its rules; and --view. */
Rules options_rules(const Invocation *invocation);
View options_view(const Invocation *invocation);

/* Refuses any game but the classic one, which alone has `what`, as in "puzzles". */
void options_need_classic(const Invocation *invocation, const char *what);
