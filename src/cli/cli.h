/* The command line. cli.c finds the command, and each command_ function runs one. */
#pragma once

#include "cli/options.h"

/* Runs one command line and returns the exit code. */
int cli_main(int argc, char **argv);

/* One command, as the help shows it and the command line finds it. */
typedef struct {
    const char *name;
    const char *operands; /* as the help shows them; NULL if it takes none */
    const char *summary;
    const char *examples; /* a line each, without the program's name */
    const char *options;  /* their names, with spaces between */

    Status (*run)(Invocation *invocation);
    ActivityKind activity;  /* what it starts, if it is a game or the menu */
    bool for_scripts;       /* it ignores the remembered settings */
    const char *unlisted;   /* options that are accepted, but have no use here */
    const char *warning;    /* for its help; may be NULL */
    const Option *own_help; /* for options that mean something else here; may be NULL */
} Command;

/* The first is the menu, which has no name. */
extern const Command COMMANDS[];
extern const int COMMAND_COUNT;

Status command_menu(Invocation *invocation);
Status command_game(Invocation *invocation); /* play, hotseat and demo */
Status command_learn(Invocation *invocation);
Status command_puzzle(Invocation *invocation);
Status command_resume(Invocation *invocation);
Status command_review(Invocation *invocation);
Status command_stats(Invocation *invocation);
Status command_solve(Invocation *invocation);
Status command_check(Invocation *invocation);
Status command_table(Invocation *invocation);
Status command_tree(Invocation *invocation);
Status command_worksheet(Invocation *invocation);
Status command_deal(Invocation *invocation);

/* What `review --json` prints of a solved game. */
void print_review_json(const Game *game);

/* Reads every row from the words, --file or standard input into `invocation->rows`. Unless
 * `needed`, giving no row is fine; if needed, standard input is read when it is no terminal. */
void invocation_read_rows(Invocation *invocation, bool needed);

/* The same for a command that takes one row; it says so if there are more. Empty for none. */
Row invocation_read_row(Invocation *invocation, bool needed);
