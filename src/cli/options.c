/* The table of options, and splitting a command line with getopt_long. */
#include "cli/options.h"

#include <getopt.h>

#include "cli/output.h"

const OptionSpec OPTIONS[OPTION_TOTAL] = {
    [OPTION_GAME] = {"game", "GAME", .help = N_("classic (default), or Stone Game ii, iii or vii"),
                     .setting = "game"},
    [OPTION_OPPONENT] = {"opponent", "STRATEGY",
                         .help = N_("perfect (default), greedy, lookahead, parity or random"),
                         .setting = "opponent"},
    [OPTION_SEAT] = {"seat", "SEAT",
                     .help = N_("first (default), second, or choose after seeing the row"),
                     .setting = "seat"},
    [OPTION_NAMES] = {"names", "A,B", .help = N_("the two players' names"), .setting = "names"},
    [OPTION_KEYS] = {"keys", "KEYS",
                     .help = N_("shared (default), or separate: a d against the arrows"),
                     .setting = "keys"},
    [OPTION_MATCH] = {"match", "N", .help = N_("play the best of N rows, taking turns to begin"),
                      .setting = "match"},
    [OPTION_BID] = {"bid", NULL,
                    .help = N_("one names the price of moving first; the other picks a seat"),
                    .setting = "bidding", .implied = "on"},
    [OPTION_PLAYERS] = {"players", "A,B",
                        .help = N_("two of: perfect, greedy, lookahead, parity, random")},
    [OPTION_COUNT] = {"count", "N", .help = N_("how many rows to deal")},
    [OPTION_LIST] = {"list", NULL, .help = N_("print the lessons' names and titles")},
    [OPTION_CODE] = {"code", "LANGUAGE",
                     .help =
                         N_("print a whole solution by the lesson's method: python, cpp or java")},
    [OPTION_QUIZ] = {"quiz", NULL, .help = N_("go straight to the lesson's quiz")},
    [OPTION_LESSONS] = {"lessons", "A,B,...", .help = N_("the lessons that make up the lecture")},
    [OPTION_ROSTER] = {"roster", "FILE",
                       .help =
                           N_("a sheet for each name: one a line, or a spreadsheet saved as CSV")},
    [OPTION_COLUMN] = {"column", "A,B,...",
                       .help = N_(
                           "the roster's columns that make a name: headings, or numbers from 1")},
    [OPTION_ENCODING] = {"encoding", "NAME",
                         .help = N_("the roster's encoding, such as gbk or windows-1252")},
    [OPTION_BY_NAME] = {"by-name", NULL,
                        .help = N_("a row follows from the name, so other names can come and go")},
    [OPTION_KEY] = {"key", NULL, .help = N_("the answers to the sheets of the same --seed")},
    [OPTION_RUN] = {"run", NULL,
                    .help = N_("harder and harder rows, played out, until you miss three")},
    [OPTION_DAILY] = {"daily", "[=DATE]",
                      .help = N_("the daily puzzle or run of today, or of YYYY-MM-DD")},
    [OPTION_JUDGE] = {"judge", "NAME",
                      .help = N_(
                          "877, 486, 1140, 1406, 1690, lintcode, gfg, cses or atcoder; without it, "
                          "the solution decides")},
    [OPTION_FUNCTION] = {"function", "NAME",
                         .help = N_("the function to call, if it has no judge's name")},
    [OPTION_TIME_LIMIT] = {"time-limit", "SECONDS",
                           .help = N_("processor time for each row; 3 by default")},
    [OPTION_WATCH] = {"watch", NULL,
                      .help = N_("check again at each save, the last failure first")},
    [OPTION_JSON] = {"json", NULL, .help = N_("print JSON, for scripts")},
    [OPTION_PRINT] = {"print", "FIELD",
                      .help =
                          N_("print only margin, first, second, totals, winner, wins or moves")},
    [OPTION_METHOD] =
        {"method", "METHOD",
         .help = N_("recursion, memo, table, pairs, two-ply, rolling, linear or auto (default)")},
    [OPTION_VIEW] = {"view", "VIEW", .help = N_("margin (default), pairs or two-ply")},
    [OPTION_FORMAT] = {"format", "FORMAT",
                       .help = N_("text (default), csv, markdown, html or latex")},
    [OPTION_BLANK] = {"blank", NULL, .help = N_("leave the cells empty, as a worksheet")},
    [OPTION_MEMO] = {"memo", NULL,
                     .help = N_("cut off repeated calls; allows 30 piles rather than 10")},
    [OPTION_HINT] = {"hint", "[=LEVEL]", .help = N_("off, margin, ends or why; alone, the margin"),
                     .setting = "hints", .implied = "margin"},
    [OPTION_WARN] = {"warn", "[=on|off]", .help = N_("ask before a move that throws away a win"),
                     .setting = "warnings", .implied = "on"},
    [OPTION_DELAY] = {"delay", "MS", .help = N_("the computer's pause in milliseconds; 0 is none"),
                      .setting = "pace"},
    [OPTION_RECORD] = {"record", "FILE", .help = N_("keep the game in FILE, to share")},
    [OPTION_PLAIN] = {"plain", NULL, .help = N_("use whole lines, with no escape codes")},
    [OPTION_LEVEL] = {"level", "LEVEL",
                      .help = N_("easy (default), medium, hard, expert, master or random"),
                      .setting = "level"},
    [OPTION_PILES] = {"piles", "N", .help = N_("how many piles to deal")},
    [OPTION_RANGE] =
        {"range", "MIN..MAX",
         .help =
             N_("the sizes of dealt piles (default 1..20); without --level, the level is random")},
    [OPTION_SEED] = {"seed", "N", .help = N_("makes dealing and random play repeatable")},
    [OPTION_FILE] = {"file", "FILE", .help = N_("read the row from FILE; - is standard input")},
    [OPTION_LAYOUT] = {"layout", "LAYOUT",
                       .help = N_(
                           "row (all the numbers), lines (a row a line), counted (n, then n piles) "
                           "or cases (T, then T counted rows); without it, the shape decides")},
    [OPTION_RULES] = {"rules", "RULES", .help = N_("standard (default), 877 or 486"),
                      .setting = "rules"},
    [OPTION_LANG] = {"lang", "LANG",
                     .help =
                         N_("en or zh (Chinese, model-translated); without it, the locale decides"),
                     .setting = "language"},
    [OPTION_THEME] = {"theme", "THEME",
                      .help = N_("default, contrast (for projectors) or colorblind"),
                      .setting = "theme"},
    [OPTION_ASCII] = {"ascii", NULL, .help = N_("draw with ASCII characters only"),
                      .setting = "drawing", .implied = "ascii"},
    [OPTION_COLOR] = {"color", "WHEN", .help = N_("auto (default), always or never")},
    [OPTION_NO_MOUSE] = {"no-mouse", NULL, .help = N_("leave the mouse to the terminal")},
    [OPTION_HELP] = {"help", NULL, .help = N_("show help")},
    [OPTION_VERSION] = {"version", NULL, .help = N_("show the version")},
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
    const bool is_optional = option >= 0 && OPTIONS[option].value && OPTIONS[option].implied;
    return is_optional && text_find(setting_named(OPTIONS[option].setting)->words, word) >= 0;
}

static int getopt_kind(const OptionSpec *spec) {
    if (!spec->value)
        return no_argument;
    return spec->value[0] == '[' ? optional_argument : required_argument;
}

/* Options may be abbreviated, and a later one must not spoil an abbreviation that once worked. */
static bool is_later(Option option) {
    static const Option later[] = {
        OPTION_MATCH, OPTION_BID,      OPTION_ROSTER,     OPTION_KEY,
        OPTION_CODE,  OPTION_QUIZ,     OPTION_LESSONS,    OPTION_RUN,
        OPTION_JUDGE, OPTION_FUNCTION, OPTION_TIME_LIMIT, OPTION_WATCH,
        OPTION_GAME,  OPTION_BY_NAME,  OPTION_COLUMN,     OPTION_ENCODING};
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

static Arguments split(int argc, char **argv, char **words, bool is_worksheet) {
    Arguments arguments = {.words = words, .misused = -1};
    opterr = 0;
    optind = 1;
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

/* Which word is the command depends on whether --key takes a value, and that depends on the
 * command. So the line is read as a worksheet's first, and read again if it is not one. */
Arguments options_split(int argc, char **argv, char **words) {
    const Arguments arguments = split(argc, argv, words, true);
    const int command = arguments.word_count > 1 && strcmp(words[0], "help") == 0;
    const bool is_worksheet = arguments.word_count > 0 && strcmp(words[command], "worksheet") == 0;
    return is_worksheet ? arguments : split(argc, argv, words, false);
}

void options_check(const Arguments *arguments) {
    if (!arguments->unknown)
        return;

    if (arguments->misused >= 0) {
        const OptionSpec *spec = &OPTIONS[arguments->misused];
        if (spec->value)
            refuse(_("--%s needs a value: %s."), spec->name, _(spec->help));
        refuse(_("--%s takes no value."), spec->name);
    }

    Text typed = text_clean(arguments->unknown);
    typed.s[strcspn(typed.s, "=")] = '\0';
    Text error = text_format(_("There is no option \"%s\"."), typed.s);

    const char *names[OPTION_TOTAL + 1] = {0};
    for (int k = 0; k < OPTION_TOTAL; k++)
        names[k] = OPTIONS[k].name;
    const char *nearest = choice_nearest(names, typed.s + strspn(typed.s, "-"));
    if (nearest)
        text_sentence(&error, _("Did you mean %s?"), text_format("--%s", nearest).s);
    refuse("%s", error.s);
}

_Noreturn void refuse_option(Option option, const char *cause) {
    refuse("--%s: %s", OPTIONS[option].name, cause);
}
