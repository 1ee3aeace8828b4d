#include "cli/options.h"

#include <ctype.h>
#include <getopt.h>
#include <string.h>

#include "base/charset.h"
#include "base/lang.h"
#include "base/text.h"

const OptionSpec OPTIONS[OPTION_TOTAL] = {
    [OPTION_GAME] = {"game", "GAME", N_("classic (default), or Stone Game ii, iii or vii")},
    [OPTION_OPPONENT] = {"opponent", "STRATEGY",
                         N_("perfect (default), greedy, lookahead, parity or random")},
    [OPTION_SEAT] = {"seat", "SEAT", N_("first (default), second, or choose after seeing the row")},
    [OPTION_NAMES] = {"names", "A,B", N_("the two players' names")},
    [OPTION_KEYS] = {"keys", "KEYS", N_("shared (default), or separate: a d against the arrows")},
    [OPTION_MATCH] = {"match", "N", N_("play the best of N rows, taking turns to begin")},
    [OPTION_BID] = {"bid", NULL, N_("one names the price of moving first; the other picks a seat")},
    [OPTION_PLAYERS] = {"players", "A,B", N_("two of: perfect, greedy, lookahead, parity, random")},
    [OPTION_COUNT] = {"count", "N", N_("how many rows to deal")},
    [OPTION_LIST] = {"list", NULL, N_("print the lessons' names and titles")},
    [OPTION_CODE] = {"code", "LANGUAGE",
                     N_("print a whole solution by the lesson's method: python, cpp or java")},
    [OPTION_QUIZ] = {"quiz", NULL, N_("go straight to the lesson's quiz")},
    [OPTION_LESSONS] = {"lessons", "A,B,...", N_("the lessons that make up the lecture")},
    [OPTION_ROSTER] = {"roster", "FILE",
                       N_("a sheet for each name: one a line, or a spreadsheet saved as CSV")},
    [OPTION_KEY] = {"key", NULL, N_("the answers to the sheets of the same --seed")},
    [OPTION_RUN] = {"run", NULL, N_("harder and harder rows, played out, until you miss three")},
    [OPTION_DAILY] = {"daily", "[=DATE]", N_("the daily puzzle or run of today, or of YYYY-MM-DD")},
    [OPTION_JUDGE] = {"judge", "NAME",
                      N_("877, 486, 1140, 1406, 1690, lintcode, gfg, cses or atcoder; without it, "
                         "the solution decides")},
    [OPTION_FUNCTION] = {"function", "NAME", N_("the function to call, if it has no judge's name")},
    [OPTION_TIME_LIMIT] = {"time-limit", "SECONDS", N_("for each row; 3 by default")},
    [OPTION_WATCH] = {"watch", NULL, N_("check again at each save, the last failure first")},
    [OPTION_JSON] = {"json", NULL, N_("print JSON, for scripts")},
    [OPTION_PRINT] = {"print", "FIELD",
                      N_("print only margin, first, second, totals, winner, wins or moves")},
    [OPTION_METHOD] =
        {"method", "METHOD",
         N_("recursion, memo, table, pairs, two-ply, rolling, linear or auto (default)")},
    [OPTION_VIEW] = {"view", "VIEW", N_("margin (default), pairs or two-ply")},
    [OPTION_FORMAT] = {"format", "FORMAT", N_("text (default), csv or markdown")},
    [OPTION_BLANK] = {"blank", NULL, N_("leave the cells empty, as a worksheet")},
    [OPTION_MEMO] = {"memo", NULL, N_("cut off repeated calls; allows 30 piles rather than 10")},
    [OPTION_HINT] = {"hint", "[=LEVEL]", N_("off, margin, ends or why; alone, the margin")},
    [OPTION_WARN] = {"warn", "[=on|off]", N_("ask before a move that throws away a win")},
    [OPTION_DELAY] = {"delay", "MS", N_("the computer's pause in milliseconds; 0 is none")},
    [OPTION_RECORD] = {"record", "FILE", N_("keep the game in FILE, to share")},
    [OPTION_PLAIN] = {"plain", NULL, N_("use whole lines, with no escape codes")},
    [OPTION_LEVEL] = {"level", "LEVEL",
                      N_("easy (default), medium, hard, expert, master or random")},
    [OPTION_PILES] = {"piles", "N", N_("how many piles to deal")},
    [OPTION_RANGE] =
        {"range", "MIN..MAX",
         N_("the sizes of dealt piles (default 1..20); without --level, the level is random")},
    [OPTION_SEED] = {"seed", "N", N_("makes dealing and random play repeatable")},
    [OPTION_FILE] = {"file", "FILE", N_("read the row from FILE; - is standard input")},
    [OPTION_LAYOUT] = {"layout", "LAYOUT",
                       N_("row (all the numbers), lines (a row a line), counted (n, then n piles) "
                          "or cases (T, then T counted rows); without it, the shape decides")},
    [OPTION_RULES] = {"rules", "RULES", N_("standard (default), 877 or 486")},
    [OPTION_LANG] = {"lang", "LANG",
                     N_("en or zh (Chinese, model-translated); without it, the locale decides")},
    [OPTION_THEME] = {"theme", "THEME", N_("default, contrast (for projectors) or colorblind")},
    [OPTION_ASCII] = {"ascii", NULL, N_("draw with ASCII characters only")},
    [OPTION_COLOR] = {"color", "WHEN", N_("auto (default), always or never")},
    [OPTION_NO_MOUSE] = {"no-mouse", NULL, N_("leave the mouse to the terminal")},
    [OPTION_HELP] = {"help", NULL, N_("show help")},
    [OPTION_VERSION] = {"version", NULL, N_("show the version")},
};

/* What getopt_long returns for an argument that is no option, and for the first of OPTIONS. */
enum { WORD = 1, FIRST_CODE = 256 };

static bool is_negative_number(const char *argument) {
    return argument[0] == '-' && (isdigit((unsigned char)argument[1]) || argument[1] == '.');
}

/* getopt wants an optional value after "=", but people also write it after a space. */
static bool is_value_of(int option, const char *word) {
    if (option == OPTION_DAILY)
        return isdigit((unsigned char)word[0]);
    if (option == OPTION_HINT)
        return text_find(settings_choices(SETTING_HINT), word) >= 0;
    if (option == OPTION_WARN)
        return text_find(settings_choices(SETTING_WARN), word) >= 0;
    return false;
}

static int getopt_kind(const OptionSpec *spec) {
    if (!spec->value)
        return no_argument;
    return spec->value[0] == '[' ? optional_argument : required_argument;
}

/* Options may be abbreviated, and a later one must not spoil an abbreviation that once worked. */
static bool is_later(Option option) {
    static const Option later[] = {OPTION_MATCH, OPTION_BID,      OPTION_ROSTER,     OPTION_KEY,
                                   OPTION_CODE,  OPTION_QUIZ,     OPTION_LESSONS,    OPTION_RUN,
                                   OPTION_JUDGE, OPTION_FUNCTION, OPTION_TIME_LIMIT, OPTION_WATCH,
                                   OPTION_GAME};
    for (int k = 0; k < COUNT_OF(later); k++)
        if (later[k] == option)
            return true;
    return false;
}

/* The options that `argument` is to be looked for among. --key is short for --keys, but for a
 * worksheet. */
static void list_longs(struct option *longs, const char *argument, bool is_worksheet) {
    const char *name = argument + strspn(argument, "-");
    const size_t size = strcspn(name, "=");
    int earlier_matches = 0;
    for (Option k = 0; k < OPTION_TOTAL; k++)
        earlier_matches += !is_later(k) && strncmp(OPTIONS[k].name, name, size) == 0;

    for (Option k = 0; k < OPTION_TOTAL; k++)
        if (!is_later(k) || earlier_matches != 1 || (is_worksheet && k == OPTION_KEY))
            *longs++ = (struct option){OPTIONS[k].name, getopt_kind(&OPTIONS[k]), NULL,
                                       FIRST_CODE + (int)k};
    *longs = (struct option){0};
}

Arguments options_split(int argc, char **argv) {
    const bool is_worksheet = text_find((const char *const *)argv, "worksheet") > 0;
    Arguments arguments = {.words = argv + 1, .misused = -1};
    opterr = 0;
    while (optind < argc) {
        char *argument = argv[optind];
        if (is_negative_number(argument)) {
            arguments.words[arguments.word_count++] = argv[optind++];
            continue;
        }

        struct option longs[OPTION_TOTAL + 1];
        list_longs(longs, argument, is_worksheet);
        const int code = getopt_long(argc, argv, "-h", longs, NULL);
        if (code == -1)
            break;

        const int option = code == 'h' ? OPTION_HELP : code - FIRST_CODE;
        if (code == WORD) {
            arguments.words[arguments.word_count++] = argument;
        } else if (!optarg && optind < argc && is_value_of(option, argv[optind])) {
            arguments.values[option] = argv[optind++];
        } else if (option >= 0) {
            arguments.values[option] = optarg ? optarg : "";
        } else if (!arguments.unknown) {
            arguments.unknown = argument;
            arguments.misused = optopt >= FIRST_CODE ? optopt - FIRST_CODE : -1;
        }
    }

    /* All that follows "--" is words. */
    arguments.dashed_count = argc - optind;
    while (optind < argc)
        arguments.words[arguments.word_count++] = argv[optind++];
    return arguments;
}

bool options_check(const Arguments *arguments, Text *error) {
    if (!arguments->unknown)
        return true;

    if (arguments->misused >= 0) {
        const OptionSpec *spec = &OPTIONS[arguments->misused];
        if (spec->value)
            return text_fail(error, _("--%s needs a value: %s."), spec->name, _(spec->help));
        return text_fail(error, _("--%s takes no value."), spec->name);
    }

    Text typed = text_clean(arguments->unknown);
    typed.s[strcspn(typed.s, "=")] = '\0';
    text_fail(error, _("There is no option \"%s\"."), typed.s);

    const char *names[OPTION_TOTAL + 1] = {0};
    for (int k = 0; k < OPTION_TOTAL; k++)
        names[k] = OPTIONS[k].name;
    const char *nearest = choice_nearest(names, typed.s + strspn(typed.s, "-"));
    if (nearest)
        text_sentence(error, _("Did you mean %s?"), text_format("--%s", nearest).s);
    return false;
}

bool options_check_charset(const char *typed, Text *error) {
    if (!charset_is_foreign(typed))
        return true;
    return text_fail(error, "%s",
                     _("Chinese needs UTF-8, as does all text beyond ASCII. Use a UTF-8 terminal "
                       "and locale, such as LANG=C.UTF-8."));
}

bool options_blame(Option option, Text *error) {
    return text_fail(error, "--%s: %s", OPTIONS[option].name, error->s);
}

bool options_choice(const Arguments *arguments, Option option, const char *const *names,
                    int *choice, Text *error) {
    const char *value = arguments->values[option];

    if (!value)
        return true;
    if (!choice_read(names, value, choice, error))
        return options_blame(option, error);
    return true;
}
