#include <string.h>

#include "base/lang.h"
#include "cli/commands.h"
#include "coach/report.h"

enum { INDENT = 26 };

static void list_options(uint64_t options, const char *const *own_help) {
    print_line("\n%s", _("Options:"));
    for (int k = 0; k < OPTION_TOTAL; k++) {
        if (!(options & OPTION_BIT(k)))
            continue;

        const char *value = OPTIONS[k].value ? OPTIONS[k].value : "";
        const bool required = value[0] && value[0] != '[';
        print_item(text_format("  --%s%s%s", OPTIONS[k].name, required ? " " : "", value).s, INDENT,
                   _(own_help && own_help[k] ? own_help[k] : OPTIONS[k].help));
    }
}

static void list_examples(const char *examples) {
    print_line("\n%s", _("Examples:"));
    while (*examples) {
        const size_t size = strcspn(examples, "\n");
        print_line("  stonegame %.*s", (int)size, examples);
        examples += size + (examples[size] != '\0');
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
        print_item(text_format("  %s", k ? usage_of(&COMMANDS[k]).s : _("(none)")).s, INDENT,
                   _(COMMANDS[k].summary));
}

void command_help(const Command *command) {
    const bool whole = command == COMMANDS;
    const bool takes_row = command->operands && strstr(command->operands, "ROW");

    print_line(_("Usage: stonegame %s [OPTION]..."), whole ? _("[COMMAND]") : usage_of(command).s);
    print_item("", 0, whole ? report_rules(RULES_STANDARD) : _(command->summary));
    if (whole || takes_row)
        print_item("", 0, _("A ROW is the piles, like 5 3 4 5."));
    if (command->warning)
        print_item("", 0, _(command->warning));

    if (whole)
        list_commands();
    list_options(COMMON_OPTIONS | (whole ? 0 : command->options), command->own_help);
    list_examples(command->examples);

    print_line("\n%s", whole ? _("Each command has its own options: stonegame COMMAND --help.")
                             : _("The full reference: man stonegame."));
}
