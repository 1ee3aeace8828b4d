#pragma once

#include "cli/invocation.h"

/* The commands: what each takes, and the function behind it. */

/* One command, as the help shows it and the command line finds it. */
typedef struct {
    const char *name;
    const char *operands; /* as the help shows them; NULL if it takes none */
    const char *summary;
    const char *examples; /* a line each, without the program's name */
    uint64_t options;
    Status (*run)(Run *run);
    bool for_scripts;            /* it ignores the remembered settings */
    const char *warning;         /* for its help; may be NULL */
    const char *const *own_help; /* by option, where it means something else here; may be NULL */
} Command;

/* The first is the menu, which has no name. */
extern const Command COMMANDS[];
extern const int COMMAND_COUNT;

/* Those that every command takes. */
extern const uint64_t COMMON_OPTIONS;

Status command_menu(Run *run);
Status command_play(Run *run);
Status command_hotseat(Run *run);
Status command_demo(Run *run);
Status command_learn(Run *run);
Status command_puzzle(Run *run);
Status command_resume(Run *run);
Status command_review(Run *run);
Status command_stats(Run *run);
Status command_solve(Run *run);
Status command_check(Run *run);
Status command_table(Run *run);
Status command_tree(Run *run);
Status command_worksheet(Run *run);
Status command_deal(Run *run);

/* Prints a command's help; for the menu, the whole program's. */
void command_help(const Command *command);

/* Runs one command line and returns the exit code. */
int cli_main(int argc, char **argv);
