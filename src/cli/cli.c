/* The table of commands, their help, and the steps from a command line to the command that it
 * names. */
#include "cli/cli.h"

#include <signal.h>

#include "base/charset.h"
#include "coach/commentary.h"
#include "plain/progress_line.h"

/* Options that several commands take. */
#define READS_ROW "file layout "
#define RULED "game rules "
#define DEALS "level piles range seed " RULED
#define IN_GAME "hint warn delay plain "

/* Those that every command takes. */
static const char COMMON_OPTIONS[] = "lang theme ascii color no-mouse help version";

static const Option CHECK_HELP[] = {
    {"print", .help = N_("what it answers: margin, first, second, higher, totals, winner or wins")},
    {"format", .help = N_("text (default) or csv")},
    {"layout",
     .help = N_("what a program reads: row (the piles), counted (n first) or cases (T, then n)")},
    {0},
};

static const Option WORKSHEET_HELP[] = {
    {"count", .help = N_("how many sheets, with no names")},
    {"format",
     .help = N_("text (default), markdown, html (a sheet to a page), or csv for the key")},
    {0},
};

const Command COMMANDS[] = {
    {"", NULL, N_("Open the menu"), "play\ndemo 3 9 1 2", DEALS IN_GAME "opponent seat names keys",
     .run = command_menu, .activity = ACTIVITY_PLAY},
    {"play", "[ROW]", N_("Play the computer"),
     "play --level medium\nplay 1 5 233 7 --hint=why\nplay --seat choose\nplay --game iii",
     READS_ROW DEALS IN_GAME "opponent seat record", .run = command_game,
     .activity = ACTIVITY_PLAY},
    {"hotseat", "[ROW]", N_("Two people at one keyboard"),
     "hotseat --names Alex,Lee\nhotseat --match 5 --bid\nhotseat --keys separate --level hard",
     READS_ROW DEALS IN_GAME "names keys match bid record", .run = command_game,
     .activity = ACTIVITY_HOTSEAT},
    {"demo", "[ROW]", N_("Watch two strategies play, move by move"),
     "demo 5 3 4 5\ndemo 3 9 1 2 --players greedy,perfect", READS_ROW DEALS IN_GAME "players names",
     .run = command_game, .activity = ACTIVITY_DEMO, .unlisted = "hint warn"},
    {"learn", "[LESSON] [ROW]", N_("Take the course on optimal play and interval DP"),
     "learn --list\nlearn table 3 9 1 2\nlearn memo --code python\nlearn class --lessons "
     "memo,table",
     READS_ROW RULED IN_GAME "list code quiz lessons seed", .run = command_learn,
     .unlisted = "rules hint warn delay"},
    {"puzzle", NULL, N_("Solve puzzles of rising difficulty"),
     "puzzle --run\npuzzle --run --daily\npuzzle --daily", "game run daily seed delay plain record",
     .run = command_puzzle, .unlisted = "game"},
    {"resume", "[FILE]", N_("Go on with the newest unfinished game, or FILE"),
     "resume\nresume game.txt", IN_GAME "record", .run = command_resume},
    {"review", "[FILE]", N_("Review the newest finished game, or FILE"),
     "review\nreview game.txt --json", IN_GAME "json", .run = command_review},
    {"stats", NULL, N_("Print your results, accuracy and streaks"), "stats\nstats --json",
     "json plain", .run = command_stats},
    {"solve", "[ROW]", N_("Say who wins, by how much, and how"),
     "solve 5 3 4 5\nsolve --print first --layout counted < test.in\nsolve 3 9 1 2 --players "
     "greedy,perfect --json",
     READS_ROW RULED "json print method players seed", .run = command_solve, .for_scripts = true},
    {"check", "FILE... | -- COMMAND", N_("Test your own solution, and say what is wrong with it"),
     "check mine.py\ncheck mine.py --watch\ncheck homework/ --format csv\ncheck --judge cses -- "
     "./mine",
     "judge function layout print time-limit watch json format", .run = command_check,
     .warning = N_("A FILE is Python, C, C++, Java, JavaScript or Rust: a function or a whole "
                   "program. It is run with your rights, and not in a sandbox: check only code "
                   "that you would run yourself."),
     .own_help = CHECK_HELP},
    {"table", "[ROW]", N_("Print the DP table, or a blank one to fill in"),
     "table 3 9 1 2\ntable 5 3 7 1 --view pairs --format markdown --blank",
     READS_ROW RULED "view format blank", .run = command_table, .for_scripts = true},
    {"tree", "[ROW]", N_("Print the recursion as Graphviz DOT (up to 10 piles)"),
     "tree 3 9 1 2 | dot -Tsvg > tree.svg\ntree --memo 3 9 1 2 7 4", READS_ROW RULED "memo",
     .run = command_tree, .for_scripts = true},
    {"worksheet", NULL, N_("Print a sheet for each student, each with a different row"),
     "worksheet --count 30 --format html > sheets.html\nworksheet --roster class.csv --seed "
     "7\nworksheet --roster class.csv --seed 7 --key",
     DEALS "count roster column encoding by-name key view format json", .run = command_worksheet,
     .for_scripts = true, .own_help = WORKSHEET_HELP},
    {"deal", NULL, N_("Print dealt rows, one a line"),
     "deal --level hard --count 5 --seed 1\ndeal --level random --piles 50 --range -9..9",
     DEALS "count seat", .run = command_deal, .for_scripts = true},
};

const int COMMAND_COUNT = COUNT_OF(COMMANDS);

enum { HELP_INDENT = 26 };

/* Help */

static bool takes(const Command *command, const char *option) {
    return text_has_word(command->options, option) || text_has_word(COMMON_OPTIONS, option);
}

/* The menu's own options are those of the other commands, and are listed there. */
static void list_options(const Command *command) {
    print_line("\n%s", _("Options:"));
    for (const Option *option = OPTIONS; option->name; option++) {
        const bool is_listed = command == COMMANDS ? text_has_word(COMMON_OPTIONS, option->name)
                                                   : takes(command, option->name);
        if (!is_listed || text_has_word(command->unlisted, option->name))
            continue;

        const char *help = option->help;
        for (const Option *own = command->own_help; own && own->name; own++)
            if (strcmp(own->name, option->name) == 0)
                help = own->help;
        const char *value = option->value ? option->value : "";
        const bool required = value[0] && value[0] != '[';
        print_item(text_format("  --%s%s%s", option->name, required ? " " : "", value).s,
                   HELP_INDENT, _(help));
    }
}

static Text usage_of(const Command *command) {
    if (!command->operands)
        return text_of(command->name);
    return text_format("%s %s", command->name, command->operands);
}

static void list_commands(void) {
    print_line("\n%s", _("Commands:"));
    for (int k = 0; k < COMMAND_COUNT; k++)
        print_item(text_format("  %s", k ? usage_of(&COMMANDS[k]).s : _("(none)")).s, HELP_INDENT,
                   _(COMMANDS[k].summary));
}

static void list_examples(const char *examples) {
    print_line("\n%s", _("Examples:"));
    for (const char *line = examples; *line; line = line_after(line))
        print_line("  stonegame %.*s", (int)strcspn(line, "\n"), line);
}

/* For the menu, this is the whole program's help. */
static void print_help(const Command *command) {
    const bool whole = command == COMMANDS;
    const bool takes_row = command->operands && strstr(command->operands, "ROW");

    print_line(_("Usage: stonegame %s [OPTION]..."), whole ? _("[COMMAND]") : usage_of(command).s);
    print_item("", 0, whole ? commentary_rules(RULES_STANDARD) : _(command->summary));
    if (whole || takes_row)
        print_item("", 0, _("A ROW is the piles, like 5 3 4 5."));
    if (command->warning)
        print_item("", 0, _(command->warning));

    if (whole)
        list_commands();
    list_options(command);
    list_examples(command->examples);

    print_line("\n%s", whole ? _("Each command has its own options: stonegame COMMAND --help.")
                             : _("The full reference: man stonegame."));
}

/* Finding and running the command */

static const char *take_word(Invocation *invocation) {
    invocation->word_count--;
    return *invocation->words++;
}

static const Command *find_command(Invocation *invocation) {
    if (invocation->word_count == 0)
        return COMMANDS;

    const char *names[COUNT_OF(COMMANDS)] = {0};
    for (int k = 1; k < COMMAND_COUNT; k++)
        names[k - 1] = COMMANDS[k].name;
    const char *word = take_word(invocation);
    const int found = text_find(names, word);
    if (found >= 0)
        return &COMMANDS[found + 1];

    const char *nearest = choice_nearest(names, word);
    const bool starts_row = isdigit((unsigned char)word[strspn(word, "[-")]);
    Text error = text_format(_("There is no command \"%s\"."), text_clean(word).s);
    if (starts_row)
        text_sentence(&error, _("A row follows a command, as in: stonegame play 5 3 4 5."));
    else if (nearest)
        text_sentence(&error, _("Did you mean %s?"), nearest);
    else
        text_sentence(&error, _("The commands are: %s."), text_join(names).s);
    refuse("%s", error.s);
}

static void check_usage(const Command *command, const Invocation *invocation) {
    const Text name = text_format("stonegame%s%s", command->name[0] ? " " : "", command->name);
    for (int k = 0; OPTIONS[k].name; k++)
        if (invocation->values[k] && !takes(command, OPTIONS[k].name))
            refuse(_("--%s does not go with this command. See %s --help."), OPTIONS[k].name,
                   name.s);
    if (invocation->word_count > 0 && !command->operands)
        refuse(_("\"%s\" was not expected. See %s --help."), text_clean(invocation->words[0]).s,
               name.s);
}

/* --lang, else what is remembered, else the locale. */
static bool choose_language(const Invocation *invocation) {
    const char *given = options_value(invocation, "lang");
    const int language = given ? text_find(LANGUAGE_NAMES, given) : -1;
    return lang_set(language < 0 ? invocation->session.settings.language : (Language)language);
}

static void load_settings(Invocation *invocation, bool ignore_stored) {
    Text error;
    const bool sound = ignore_stored || settings_file_load(&invocation->session.settings, &error);
    if (!choose_language(invocation))
        session_tell(&invocation->session,
                     _("Chinese needs a UTF-8 locale, such as LANG=C.UTF-8."));
    /* Read again, so that the fault is told in the language that was just found. */
    if (!sound && !settings_file_load(&invocation->session.settings, &error))
        session_tell(&invocation->session, error.s);
}

static Status dispatch(Invocation *invocation) {
    choose_language(invocation);
    options_check(invocation);
    const bool starts_with_help =
        invocation->word_count > 0 && strcmp(invocation->words[0], "help") == 0;
    if (starts_with_help)
        take_word(invocation);
    const Command *command = find_command(invocation);

    load_settings(invocation, command->for_scripts);
    if (starts_with_help || options_value(invocation, "help")) {
        print_help(command);
        return STATUS_DONE;
    }
    if (options_value(invocation, "version")) {
        print_line("stonegame %s", STONEGAME_VERSION);
        return STATUS_DONE;
    }

    check_usage(command, invocation);
    options_apply(invocation);
    invocation->activity = command->activity;
    return command->run(invocation);
}

int cli_main(int argc, char **argv) {
    charset_start();
    memory_set_cleanup(progress_hide);
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is one more way for a save to fail */

    char **words = xcalloc((size_t)argc, sizeof *words);
    Invocation invocation = options_split(argc, argv, words);
    invocation.session = (Session){.settings = settings_default(), .notice.print = output_remark};
    const Status status = output_finish(dispatch(&invocation));
    rows_free(&invocation.rows);
    free(words);
    return (int)status;
}
