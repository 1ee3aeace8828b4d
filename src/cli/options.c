/* The table of options; splitting a command line with getopt_long; and reading the values. */
#include "cli/options.h"

#include <getopt.h>
#include <time.h>
#include <unistd.h>

#include "base/charset.h"
#include "base/rng.h"

/* In the order of the help. */
const Option OPTIONS[] = {
    {"game", "GAME", .help = N_("classic (default), or Stone Game ii, iii or vii"),
     .setting = "game", .is_later = true},
    {"opponent", "STRATEGY", .help = N_("perfect (default), greedy, lookahead, parity or random"),
     .setting = "opponent"},
    {"seat", "SEAT", .help = N_("first (default), second, or choose after seeing the row"),
     .setting = "seat"},
    {"names", "A,B", .help = N_("the two players' names"), .setting = "names"},
    {"keys", "KEYS", .help = N_("shared (default), or separate: a d against the arrows"),
     .setting = "keys"},
    {"match", "N", .help = N_("play the best of N rows, taking turns to begin"), .setting = "match",
     .is_later = true},
    {"bid", .help = N_("one names the price of moving first; the other picks a seat"),
     .setting = "bidding", .implied = "on", .is_later = true},
    {"players", "A,B", .help = N_("two of: perfect, greedy, lookahead, parity, random")},
    {"count", "N", .help = N_("how many rows to deal")},
    {"roster", "FILE",
     .help = N_("a sheet for each name: one a line, or a spreadsheet saved as CSV"),
     .is_later = true},
    {"column", "A,B,...",
     .help = N_("the roster's columns that make a name: headings, or numbers from 1"),
     .is_later = true},
    {"encoding", "NAME", .help = N_("the roster's encoding, such as gbk or windows-1252"),
     .is_later = true},
    {"by-name", .help = N_("a row follows from the name, so other names can come and go"),
     .is_later = true},
    {"key", .help = N_("the answers to the sheets of the same --seed"), .is_later = true},
    {"list", .help = N_("print the lessons' names and titles")},
    {"code", "LANGUAGE",
     .help = N_("print a whole solution by the lesson's method: python, cpp or java"),
     .is_later = true},
    {"quiz", .help = N_("go straight to the lesson's quiz"), .is_later = true},
    {"lessons", "A,B,...", .help = N_("the lessons that make up the lecture"), .is_later = true},
    {"run", .help = N_("harder and harder rows, played out, until you miss three"),
     .is_later = true},
    {"daily", "[=DATE]", .help = N_("the daily puzzle or run of today, or of YYYY-MM-DD")},
    {"judge", "NAME",
     .help = N_("877, 486, 1140, 1406, 1690, lintcode, gfg, cses or atcoder; without it, the "
                "solution decides"),
     .is_later = true},
    {"function", "NAME", .help = N_("the function to call, if it has no judge's name"),
     .is_later = true},
    {"time-limit", "SECONDS", .help = N_("processor time for each row; 3 by default"),
     .is_later = true},
    {"watch", .help = N_("check again at each save, the last failure first"), .is_later = true},
    {"json", .help = N_("print JSON, for scripts")},
    {"print", "FIELD",
     .help = N_("print only margin, first, second, totals, winner, wins or moves")},
    {"method", "METHOD",
     .help = N_("recursion, memo, table, pairs, two-ply, rolling, linear or auto (default)")},
    {"view", "VIEW", .help = N_("margin (default), pairs or two-ply")},
    {"format", "FORMAT", .help = N_("text (default), csv, markdown, html or latex")},
    {"blank", .help = N_("leave the cells empty, as a worksheet")},
    {"memo", .help = N_("cut off repeated calls; allows 30 piles rather than 10")},
    {"hint", "[=LEVEL]", .help = N_("off, margin, ends or why; alone, the margin"),
     .setting = "hints", .implied = "margin"},
    {"warn", "[=on|off]", .help = N_("ask before a move that throws away a win"),
     .setting = "warnings", .implied = "on"},
    {"delay", "MS", .help = N_("the computer's pause in milliseconds; 0 is none"),
     .setting = "pace"},
    {"record", "FILE", .help = N_("keep the game in FILE, to share")},
    {"plain", .help = N_("use whole lines, with no escape codes")},
    {"level", "LEVEL", .help = N_("easy (default), medium, hard, expert, master or random"),
     .setting = "level"},
    {"piles", "N", .help = N_("how many piles to deal")},
    {"range", "MIN..MAX",
     .help = N_("the sizes of dealt piles (default 1..20); without --level, the level is random")},
    {"seed", "N", .help = N_("makes dealing and random play repeatable")},
    {"file", "FILE", .help = N_("read the row from FILE; - is standard input")},
    {"layout", "LAYOUT",
     .help = N_("row (all the numbers), lines (a row a line), counted (n, then n piles) or cases "
                "(T, then T counted rows); without it, the shape decides")},
    {"rules", "RULES", .help = N_("standard (default), 877 or 486"), .setting = "rules"},
    {"lang", "LANG",
     .help = N_("en or zh (Chinese, model-translated); without it, the locale decides"),
     .setting = "language"},
    {"theme", "THEME", .help = N_("default, contrast (for projectors) or colorblind"),
     .setting = "theme"},
    {"ascii", .help = N_("draw with ASCII characters only"), .setting = "drawing",
     .implied = "ascii"},
    {"color", "WHEN", .help = N_("auto (default), always or never")},
    {"no-mouse", .help = N_("leave the mouse to the terminal")},
    {"help", .help = N_("show help")},
    {"version", .help = N_("show the version")},
    {0},
};

_Static_assert(COUNT_OF(OPTIONS) <= MOST_OPTIONS, "an Invocation has room for each");

static int index_of(const char *name) {
    int index = 0;
    for (; strcmp(OPTIONS[index].name, name) != 0; index++)
        assert(OPTIONS[index + 1].name);
    return index;
}

const char *options_value(const Invocation *invocation, const char *name) {
    return invocation->values[index_of(name)];
}

/* ---- Splitting the command line ---- */

/* What getopt_long returns for an argument that is no option, and for the first of OPTIONS. */
enum { WORD = 1, FIRST_CODE = 256 };

static bool is_negative_number(const char *argument) {
    return argument[0] == '-' && (isdigit((unsigned char)argument[1]) || argument[1] == '.');
}

/* getopt wants an optional value after "=", but people also write it after a space. */
static bool is_value_of(const Option *option, const char *word) {
    if (strcmp(option->name, "daily") == 0)
        return isdigit((unsigned char)word[0]);
    const bool is_optional = option->value && option->implied;
    return is_optional && text_find(setting_named(option->setting)->words, word) >= 0;
}

static int getopt_kind(const Option *option) {
    if (!option->value)
        return no_argument;
    return option->value[0] == '[' ? optional_argument : required_argument;
}

/* The options that `argument` is to be looked for among. --key is short for --keys, but for a
 * worksheet. */
static void list_longs(struct option *longs, const char *argument, bool is_worksheet) {
    const char *name = argument + strspn(argument, "-");
    const size_t size = strcspn(name, "=");
    int earlier_matches = 0;
    for (const Option *option = OPTIONS; option->name; option++)
        earlier_matches += !option->is_later && strncmp(option->name, name, size) == 0;

    for (int k = 0; OPTIONS[k].name; k++)
        if (!OPTIONS[k].is_later || earlier_matches != 1 || (is_worksheet && k == index_of("key")))
            *longs++ =
                (struct option){OPTIONS[k].name, getopt_kind(&OPTIONS[k]), NULL, FIRST_CODE + k};
    *longs = (struct option){0};
}

static Invocation split(int argc, char **argv, char **words, bool is_worksheet) {
    Invocation invocation = {.words = words};
    opterr = 0;
    optind = 1;
    while (optind < argc) {
        char *argument = argv[optind];
        if (is_negative_number(argument)) {
            invocation.words[invocation.word_count++] = argv[optind++];
            continue;
        }

        struct option longs[MOST_OPTIONS];
        list_longs(longs, argument, is_worksheet);
        const int code = getopt_long(argc, argv, "-h", longs, NULL);
        if (code == -1)
            break;

        const int option = code == 'h' ? index_of("help") : code - FIRST_CODE;
        if (code == WORD) {
            invocation.words[invocation.word_count++] = argument;
        } else if (option >= 0) {
            const bool value_follows =
                !optarg && optind < argc && is_value_of(&OPTIONS[option], argv[optind]);
            const char *value = value_follows ? argv[optind++] : optarg;
            invocation.values[option] = value ? value : "";
        } else if (!invocation.unknown) {
            invocation.unknown = argument;
            invocation.misused = optopt >= FIRST_CODE ? &OPTIONS[optopt - FIRST_CODE] : NULL;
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

    const Option *misused = invocation->misused;
    if (misused && misused->value)
        refuse(_("--%s needs a value: %s."), misused->name, _(misused->help));
    if (misused)
        refuse(_("--%s takes no value."), misused->name);

    Text typed = text_clean(invocation->unknown);
    typed.s[strcspn(typed.s, "=")] = '\0';
    Text error = text_format(_("There is no option \"%s\"."), typed.s);

    const char *names[MOST_OPTIONS] = {0};
    for (int k = 0; OPTIONS[k].name; k++)
        names[k] = OPTIONS[k].name;
    const char *nearest = choice_nearest(names, typed.s + strspn(typed.s, "-"));
    if (nearest)
        text_sentence(&error, _("Did you mean %s?"), text_format("--%s", nearest).s);
    refuse("%s", error.s);
}

/* ---- Reading the values ---- */

const char NEEDS_UTF8[] = N_("Chinese needs UTF-8, as does all text beyond ASCII. Use a UTF-8 "
                             "terminal and locale, such as LANG=C.UTF-8.");

static int read_choice(const char *option, const char *const *names, const char *word) {
    int choice = 0;
    Text error;
    if (!choice_read(names, word, &choice, &error))
        refuse_option(option, "%s", error.s);
    return choice;
}

int options_choice(const Invocation *invocation, const char *option, const char *const *names,
                   int otherwise) {
    const char *value = options_value(invocation, option);
    return value ? read_choice(option, names, value) : otherwise;
}

int options_count(const Invocation *invocation, const char *option, int most, int otherwise) {
    const char *value = options_value(invocation, option);
    int count = otherwise;
    Text error;
    if (value && !choice_read_number(value, 1, most, &count, &error))
        refuse_option(option, "%s", error.s);
    return count;
}

static void apply_settings(Invocation *invocation) {
    Settings *settings = &invocation->session.settings;
    Text error;
    for (const Option *option = OPTIONS; option->name; option++) {
        const char *value = options_value(invocation, option->name);
        if (!value || !option->setting)
            continue;
        const char *meant = !value[0] && option->implied ? option->implied : value;
        if (!settings_read(settings, setting_named(option->setting), meant, &error))
            refuse_option(option->name, "%s", error.s);
    }

    /* What is only remembered gives way to the game, but not what is asked for. */
    for (const Option *option = OPTIONS; option->name; option++)
        if (option->setting && options_value(invocation, option->name) &&
            !settings_suit_game(settings, setting_named(option->setting), &error))
            refuse_option(option->name, "%s", error.s);
    for (int seat = 0; seat < 2; seat++)
        if (!strategy_suits(settings->setup.players[seat], options_rules(invocation), &error))
            refuse_option("players", "%s", error.s);
}

static void read_players(const char *value, Strategy players[2]) {
    Text both = text_clean(value);
    char *comma = strchr(both.s, ',');
    if (!comma)
        refuse_option("players",
                      _("Give two strategies with a comma between, like greedy,perfect."));

    *comma++ = '\0';
    players[SEAT_FIRST] = (Strategy)read_choice("players", STRATEGY_NAMES, both.s);
    players[SEAT_SECOND] =
        (Strategy)read_choice("players", STRATEGY_NAMES, comma + strspn(comma, " "));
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
    const char *range = options_value(invocation, "range");
    const char *seed = options_value(invocation, "seed");
    Text error;

    setup->deal.piles = options_count(invocation, "piles", ROW_LIMIT, setup->deal.piles);
    if (range && !dealer_read_range(range, &setup->deal, &error))
        refuse_option("range", "%s", error.s);
    if (range && !options_value(invocation, "level"))
        setup->deal.level = LEVEL_RANDOM;

    setup->seed = fresh_seed();
    if (seed && !text_to_unsigned(seed, &setup->seed))
        refuse_option("seed", _("\"%s\" is not a whole number from 0 to 2^64 - 1."),
                      text_clean(seed).s);
}

void options_apply(Invocation *invocation) {
    static const char *const colors[] = {"auto", "always", "never", NULL};
    const char *players = options_value(invocation, "players");
    const char *names = options_value(invocation, "names");
    Setup *setup = &invocation->session.settings.setup;
    if (players)
        read_players(players, setup->players);
    if (names && charset_is_foreign(names))
        refuse_option("names", "%s", _(NEEDS_UTF8));

    invocation->is_plain = options_value(invocation, "plain");
    invocation->color = (ColorMode)options_choice(invocation, "color", colors, COLOR_AUTO);
    invocation->layout = (Layout)options_choice(invocation, "layout", LAYOUT_NAMES, LAYOUT_AUTO);
    apply_settings(invocation);
    apply_dealing(invocation, setup);
}

Rules options_rules(const Invocation *invocation) {
    return settings_setup(&invocation->session.settings).rules;
}

void options_need_classic(const Invocation *invocation, const char *what) {
    Text error;
    if (!rules_need_classic(options_rules(invocation), what, &error))
        refuse("%s", error.s);
}

View options_view(const Invocation *invocation) {
    const View view = (View)options_choice(invocation, "view", VIEW_NAMES, VIEW_MARGIN);
    if (view != VIEW_MARGIN)
        options_need_classic(invocation, _("the views pairs and two-ply"));
    return view;
}
