#include "cli/commands.h"

#include "base/lang.h"

/* Sets of options, as bits. */
#define TAKES(name) OPTION_BIT(OPTION_##name)
#define READS_ROW (TAKES(FILE) | TAKES(LAYOUT))
#define RULED (TAKES(GAME) | TAKES(RULES))
#define DEALS (TAKES(LEVEL) | TAKES(PILES) | TAKES(RANGE) | TAKES(SEED) | RULED)
#define IN_GAME (TAKES(HINT) | TAKES(WARN) | TAKES(DELAY) | TAKES(PLAIN))

const uint64_t COMMON_OPTIONS = TAKES(LANG) | TAKES(THEME) | TAKES(ASCII) | TAKES(COLOR) |
                                TAKES(NO_MOUSE) | TAKES(HELP) | TAKES(VERSION);

static const char *const CHECK_HELP[OPTION_TOTAL] = {
    [OPTION_PRINT] = N_("what it answers: margin, first, second, totals, winner or wins"),
    [OPTION_FORMAT] = N_("text (default) or csv"),
    [OPTION_LAYOUT] =
        N_("what a program reads: row (the piles), counted (n first) or cases (T, then n)"),
};

static const char *const WORKSHEET_HELP[OPTION_TOTAL] = {
    [OPTION_COUNT] = N_("how many sheets, with no names"),
    [OPTION_FORMAT] = N_("text (default), markdown, or html, which prints a sheet to a page"),
};

const Command COMMANDS[] = {
    {"", NULL, N_("Open the menu"), "play\ndemo 3 9 1 2",
     DEALS | IN_GAME | TAKES(OPPONENT) | TAKES(SEAT) | TAKES(NAMES) | TAKES(KEYS), command_menu,
     .for_scripts = false},
    {"play", "[ROW]", N_("Play the computer"),
     "play --level medium\nplay 1 5 233 7 --hint=why\nplay --seat choose\nplay --game iii",
     READS_ROW | DEALS | IN_GAME | TAKES(OPPONENT) | TAKES(SEAT) | TAKES(RECORD), command_play,
     .for_scripts = false},
    {"hotseat", "[ROW]", N_("Two people at one keyboard"),
     "hotseat --names Alex,Lee\nhotseat --match 5 --bid\nhotseat --keys separate --level hard",
     READS_ROW | DEALS | IN_GAME | TAKES(NAMES) | TAKES(KEYS) | TAKES(MATCH) | TAKES(BID) |
         TAKES(RECORD),
     command_hotseat, .for_scripts = false},
    {"demo", "[ROW]", N_("Watch two strategies play, move by move"),
     "demo 5 3 4 5\ndemo 3 9 1 2 --players greedy,perfect",
     READS_ROW | DEALS | TAKES(PLAYERS) | TAKES(NAMES) | IN_GAME, command_demo,
     .for_scripts = false},
    {"learn", "[LESSON] [ROW]", N_("Take the course on optimal play and interval DP"),
     "learn --list\nlearn table 3 9 1 2\nlearn memo --code python\nlearn class --lessons "
     "memo,table",
     READS_ROW | RULED | TAKES(LIST) | TAKES(CODE) | TAKES(QUIZ) | TAKES(LESSONS) | TAKES(SEED) |
         IN_GAME,
     command_learn, .for_scripts = false},
    {"puzzle", NULL, N_("Solve puzzles of rising difficulty"),
     "puzzle --run\npuzzle --run --daily\npuzzle --daily",
     TAKES(GAME) | TAKES(RUN) | TAKES(DAILY) | TAKES(SEED) | TAKES(DELAY) | TAKES(PLAIN) |
         TAKES(RECORD),
     command_puzzle, .for_scripts = false},
    {"resume", "[FILE]", N_("Go on with the newest unfinished game, or FILE"),
     "resume\nresume game.txt", IN_GAME | TAKES(RECORD), command_resume, .for_scripts = false},
    {"review", "[FILE]", N_("Review the newest finished game, or FILE"),
     "review\nreview game.txt --json", IN_GAME | TAKES(JSON), command_review, .for_scripts = false},
    {"stats", NULL, N_("Print your results, accuracy and streaks"), "stats\nstats --json",
     TAKES(JSON) | TAKES(PLAIN), command_stats, .for_scripts = false},
    {"solve", "[ROW]", N_("Say who wins, by how much, and how"),
     "solve 5 3 4 5\nsolve --print first --layout counted < test.in\nsolve 3 9 1 2 --players "
     "greedy,perfect --json",
     READS_ROW | RULED | TAKES(JSON) | TAKES(PRINT) | TAKES(METHOD) | TAKES(PLAYERS) | TAKES(SEED),
     command_solve, .for_scripts = true},
    {"check", "FILE... | -- COMMAND", N_("Test your own solution, and say what is wrong with it"),
     "check mine.py\ncheck mine.py --watch\ncheck *.py --format csv\ncheck --judge cses -- ./mine",
     TAKES(JUDGE) | TAKES(FUNCTION) | TAKES(LAYOUT) | TAKES(PRINT) | TAKES(TIME_LIMIT) |
         TAKES(WATCH) | TAKES(JSON) | TAKES(FORMAT),
     command_check, .for_scripts = false,
     .warning = N_("A FILE is Python, C, C++, Java, JavaScript or Rust: a function or a whole "
                   "program. It is run with your rights, and not in a sandbox: check only code "
                   "that you would run yourself."),
     .own_help = CHECK_HELP},
    {"table", "[ROW]", N_("Print the DP table, or a blank one to fill in"),
     "table 3 9 1 2\ntable 5 3 7 1 --view pairs --format markdown --blank",
     READS_ROW | RULED | TAKES(VIEW) | TAKES(FORMAT) | TAKES(BLANK), command_table,
     .for_scripts = true},
    {"tree", "[ROW]", N_("Print the recursion as Graphviz DOT (up to 10 piles)"),
     "tree 3 9 1 2 | dot -Tsvg > tree.svg\ntree --memo 3 9 1 2 7 4",
     READS_ROW | RULED | TAKES(MEMO), command_tree, .for_scripts = true},
    {"worksheet", NULL, N_("Print a sheet for each student, each with a different row"),
     "worksheet --count 30 --format html > sheets.html\nworksheet --roster class.csv --seed "
     "7\nworksheet --roster class.csv --seed 7 --key",
     DEALS | TAKES(COUNT) | TAKES(ROSTER) | TAKES(KEY) | TAKES(VIEW) | TAKES(FORMAT) | TAKES(JSON),
     command_worksheet, .for_scripts = true, .own_help = WORKSHEET_HELP},
    {"deal", NULL, N_("Print dealt rows, one a line"),
     "deal --level hard --count 5 --seed 1\ndeal --level random --piles 50 --range -9..9",
     DEALS | TAKES(COUNT) | TAKES(SEAT), command_deal, .for_scripts = true},
};
const int COMMAND_COUNT = COUNT_OF(COMMANDS);
