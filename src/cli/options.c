/* The table of options; splitting a command line with getopt_long; and reading the values. */
#include "cli/options.h"

#include <getopt.h>
#include <time.h>
#include <unistd.h>

#include "base/charset.h"
#include "base/rng.h"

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

/* ---- Splitting the command line ---- */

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

static Invocation split(int argc, char **argv, char **words, bool is_worksheet) {
    Invocation invocation = {.words = words, .misused = -1};
    opterr = 0;
    optind = 1;
    while (optind < argc) {
        char *argument = argv[optind];
        if (is_negative_number(argument)) {
            invocation.words[invocation.word_count++] = argv[optind++];
            continue;
        }

        struct option longs[OPTION_TOTAL + 1];
        list_longs(longs, argument, is_worksheet);
        const int code = getopt_long(argc, argv, "-h", longs, NULL);
        if (code == -1)
            break;

        const int option = code == 'h' ? OPTION_HELP : code - FIRST_CODE;
        if (code == WORD) {
            invocation.words[invocation.word_count++] = argument;
        } else if (!optarg && optind < argc && is_value_of(option, argv[optind])) {
            invocation.options[option] = argv[optind++];
        } else if (option >= 0) {
            invocation.options[option] = optarg ? optarg : "";
        } else if (!invocation.unknown) {
            invocation.unknown = argument;
            invocation.misused = optopt >= FIRST_CODE ? optopt - FIRST_CODE : -1;
        }
    }

    /* All that follows "--" is words. */
    invocation.dashed_count = argc - optind;
    while (optind < argc)
        invocation.words[invocation.word_count++] = argv[optind++];
    return invocation;
}

/* Which word is the command depends on whether --key takes a value, and that depends on the
 * command. So the line is read as a worksheet's first, and read again if it is not one. */
Invocation options_split(int argc, char **argv, char **words) {
    const Invocation invocation = split(argc, argv, words, true);
    const int command = invocation.word_count > 1 && strcmp(words[0], "help") == 0;
    const bool is_worksheet = invocation.word_count > 0 && strcmp(words[command], "worksheet") == 0;
    return is_worksheet ? invocation : split(argc, argv, words, false);
}

void options_check(const Invocation *invocation) {
    if (!invocation->unknown)
        return;

    if (invocation->misused >= 0) {
        const OptionSpec *spec = &OPTIONS[invocation->misused];
        if (spec->value)
            refuse(_("--%s needs a value: %s."), spec->name, _(spec->help));
        refuse(_("--%s takes no value."), spec->name);
    }

    Text typed = text_clean(invocation->unknown);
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

/* ---- Reading the values ---- */

const char NEEDS_UTF8[] = N_("Chinese needs UTF-8, as does all text beyond ASCII. Use a UTF-8 "
                             "terminal and locale, such as LANG=C.UTF-8.");

_Noreturn void refuse_option(Option option, const char *cause) {
    refuse("--%s: %s", OPTIONS[option].name, cause);
}

int options_choice(const Invocation *invocation, Option option, const char *const *names,
                   int otherwise) {
    const char *value = invocation->options[option];
    int choice = otherwise;
    Text error;
    if (value && !choice_read(names, value, &choice, &error))
        refuse_option(option, error.s);
    return choice;
}

int options_count(const Invocation *invocation, Option option, int most, int otherwise) {
    const char *value = invocation->options[option];
    int count = otherwise;
    Text error;
    if (value && !choice_read_number(value, 1, most, &count, &error))
        refuse_option(option, error.s);
    return count;
}

static void apply_settings(Invocation *invocation) {
    Settings *settings = &invocation->session.settings;
    Text error;
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        const OptionSpec *spec = &OPTIONS[option];
        const char *value = invocation->options[option];
        if (!value || !spec->setting)
            continue;

        const char *meant = !value[0] && spec->implied ? spec->implied : value;
        if (!settings_read(settings, setting_named(spec->setting), meant, &error))
            refuse_option(option, error.s);
    }

    /* What is only remembered gives way to the game, but not what is asked for. */
    for (Option option = 0; option < OPTION_TOTAL; option++)
        if (invocation->options[option] && OPTIONS[option].setting &&
            !settings_suit_game(settings, setting_named(OPTIONS[option].setting), &error))
            refuse_option(option, error.s);
    for (int seat = 0; seat < 2; seat++)
        if (!settings_allow_strategy(settings, settings->setup.players[seat], &error))
            refuse_option(OPTION_PLAYERS, error.s);
}

static Strategy read_player(const char *name) {
    int choice = 0;
    Text error;
    if (!choice_read(STRATEGY_NAMES, name, &choice, &error))
        refuse_option(OPTION_PLAYERS, error.s);
    return (Strategy)choice;
}

static void read_players(const char *value, Strategy players[2]) {
    Text both = text_clean(value);
    char *comma = strchr(both.s, ',');
    if (!comma)
        refuse_option(OPTION_PLAYERS,
                      _("Give two strategies with a comma between, like greedy,perfect."));

    *comma++ = '\0';
    players[SEAT_FIRST] = read_player(both.s);
    players[SEAT_SECOND] = read_player(comma + strspn(comma, " "));
}

/* Short enough to read out and type again. */
static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Rng rng =
        rng_stream((uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec, (uint64_t)getpid());
    return rng_next(&rng) % 1000000000U;
}

static void apply_dealing(const Invocation *invocation, Setup *setup) {
    const char *range = invocation->options[OPTION_RANGE];
    const char *seed = invocation->options[OPTION_SEED];
    Text error;

    setup->deal.piles = options_count(invocation, OPTION_PILES, ROW_LIMIT, setup->deal.piles);
    if (range && !dealer_read_range(range, &setup->deal, &error))
        refuse_option(OPTION_RANGE, error.s);
    if (range && !invocation->options[OPTION_LEVEL])
        setup->deal.level = LEVEL_RANDOM;

    setup->seed = fresh_seed();
    if (seed && !text_to_unsigned(seed, &setup->seed)) {
        error =
            text_format(_("\"%s\" is not a whole number from 0 to 2^64 - 1."), text_clean(seed).s);
        refuse_option(OPTION_SEED, error.s);
    }
}

void options_apply(Invocation *invocation) {
    static const char *const colors[] = {"auto", "always", "never", NULL};
    const char *players = invocation->options[OPTION_PLAYERS];
    const char *names = invocation->options[OPTION_NAMES];
    Setup *setup = &invocation->session.settings.setup;
    if (players)
        read_players(players, setup->players);
    if (names && charset_is_foreign(names))
        refuse_option(OPTION_NAMES, _(NEEDS_UTF8));

    invocation->color = (ColorMode)options_choice(invocation, OPTION_COLOR, colors, COLOR_AUTO);
    invocation->layout =
        (Layout)options_choice(invocation, OPTION_LAYOUT, LAYOUT_NAMES, LAYOUT_AUTO);
    apply_settings(invocation);
    apply_dealing(invocation, setup);
}

Rules options_rules(const Invocation *invocation) {
    return settings_setup(&invocation->session.settings).rules;
}

void options_need_classic(const Invocation *invocation, const char *what) {
    Text error;
    if (!settings_allow(&invocation->session.settings, what, &error))
        refuse("%s", error.s);
}

View options_view(const Invocation *invocation) {
    const View view = (View)options_choice(invocation, OPTION_VIEW, VIEW_NAMES, VIEW_MARGIN);
    if (view != VIEW_MARGIN)
        options_need_classic(invocation, _("the views pairs and two-ply"));
    return view;
}
