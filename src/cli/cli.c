#include "cli/cli.h"

#include <ctype.h>
#include <signal.h>
#include <string.h>

#include "base/charset.h"
#include "base/choice.h"
#include "base/lang.h"
#include "cli/commands.h"
#include "store/settings_file.h"

enum { MOST_COMMANDS = 24 };

static const char *take_word(Arguments *arguments) {
    arguments->word_count--;
    return *arguments->words++;
}

static const Command *find_command(Arguments *arguments, Text *error) {
    if (arguments->word_count > 0 && strcmp(arguments->words[0], "help") == 0)
        arguments->values[OPTION_HELP] = take_word(arguments);
    if (arguments->word_count == 0)
        return COMMANDS;

    const char *names[MOST_COMMANDS] = {0};
    for (int k = 1; k < COMMAND_COUNT; k++)
        names[k - 1] = COMMANDS[k].name;
    const char *word = take_word(arguments);
    const int found = text_find(names, word);
    if (found >= 0)
        return &COMMANDS[found + 1];

    const char *nearest = choice_nearest(names, word);
    const bool starts_row = isdigit((unsigned char)word[strspn(word, "[-")]);
    text_fail(error, _("There is no command \"%s\"."), text_clean(word).s);
    if (starts_row)
        text_sentence(error, "%s", _("A row follows a command, as in: stonegame play 5 3 4 5."));
    else if (nearest)
        text_sentence(error, _("Did you mean %s?"), nearest);
    else
        text_sentence(error, _("The commands are: %s."), text_join(names).s);
    return NULL;
}

static bool check_usage(const Command *command, const Arguments *arguments, Text *error) {
    const Text name = text_format("stonegame%s%s", command->name[0] ? " " : "", command->name);
    for (int k = 0; k < OPTION_TOTAL; k++)
        if (arguments->values[k] && !((command->options | COMMON_OPTIONS) & OPTION_BIT(k)))
            return text_fail(error, _("--%s does not go with this command. See %s --help."),
                             OPTIONS[k].name, name.s);
    if (arguments->word_count > 0 && !command->operands)
        return text_fail(error, _("\"%s\" was not expected. See %s --help."),
                         text_clean(arguments->words[0]).s, name.s);
    return true;
}

/* --lang, else what is remembered, else the locale. */
static bool choose_language(const Run *run) {
    const char *given = run_option(run, OPTION_LANG);
    const int language = given ? text_find(LANGUAGE_NAMES, given) : -1;
    return lang_set(language < 0 ? run->visit.settings.language : (Language)language);
}

static void recall_settings(Run *run, bool ignore_stored) {
    Text error;
    const bool sound = ignore_stored || settings_file_load(&run->visit.settings, &error);
    if (!choose_language(run))
        run_remark(run, _("Chinese needs a UTF-8 locale, such as LANG=C.UTF-8."));
    /* Read again, so that the fault is told in the language that was just found. */
    if (!sound && !settings_file_load(&run->visit.settings, &error))
        run_remark(run, error.s);
}

static Status dispatch(Run *run) {
    Text error;
    choose_language(run);
    const Command *command =
        options_check(&run->arguments, &error) ? find_command(&run->arguments, &error) : NULL;
    if (!command)
        return output_refuse(&error);

    recall_settings(run, command->for_scripts);
    if (run_option(run, OPTION_HELP)) {
        command_help(command);
        return STATUS_DONE;
    }
    if (run_option(run, OPTION_VERSION)) {
        print_line("stonegame %s", STONEGAME_VERSION);
        return STATUS_DONE;
    }

    if (!check_usage(command, &run->arguments, &error) || !run_apply_options(run, &error))
        return output_refuse(&error);
    return command->run(run);
}

int cli_main(int argc, char **argv) {
    charset_start();
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is one more way for a save to fail */

    Run run = {.arguments = options_split(argc, argv), .visit.settings = settings_default()};
    run_listen(&run);
    return (int)output_finish(dispatch(&run));
}
