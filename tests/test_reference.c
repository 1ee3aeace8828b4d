/* The man page and the completions keep up with the program. */
#include <stdlib.h>

#include "cli/cli.h"
#include "support/shell.h"
#include "support/suite.h"

TEST(the_man_page_and_zsh_name_every_command_and_option) {
    for (int file = 0; file < 2; file++) {
        const char *text = shell_output(file ? "cat \"$PROJECT\"/assets/completions/_stonegame"
                                             : "cat \"$PROJECT\"/assets/stonegame.6");
        for (int k = 1; k < COMMAND_COUNT; k++)
            ASSERT_HAS(text, text_format(file ? "\n%s)" : ".It Cm %s", COMMANDS[k].name).s);
        for (int k = 0; OPTIONS[k].name; k++)
            ASSERT_HAS(text, text_format(file ? "--%s" : "Fl -%s", OPTIONS[k].name).s);
    }
}

/* A command names its options in a string, where the compiler cannot see a misspelling. */
TEST(every_option_that_a_command_names_exists) {
    for (int k = 0; k < COMMAND_COUNT; k++) {
        Text names = text_format("%s %s", COMMANDS[k].options,
                                 COMMANDS[k].unlisted ? COMMANDS[k].unlisted : "");
        char *rest = NULL;
        for (const char *name = strtok_r(names.s, " ", &rest); name;
             name = strtok_r(NULL, " ", &rest))
            ck_assert_ptr_null(options_value(&(Invocation){0}, name));
    }
}

/* `program` is as typed, which is how bash hands it over. */
static const char *bash_completes_for(const char *program, const char *words) {
    setenv("TYPED", program, 1);
    return shell_output(
        text_format(
            "bash -c '. \"$PROJECT\"/assets/completions/stonegame.bash; COMP_WORDS=(stonegame %s);"
            "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _stonegame \"$TYPED\"; echo "
            "${COMPREPLY[*]}'",
            words)
            .s);
}

static const char *bash_completes(const char *words) {
    return bash_completes_for("\"$STONEGAME\"", words);
}

TEST(bash_finds_the_program_however_it_is_typed) {
    static const char *const programs[] = {"~/bin/stonegame", "$HOME/bin/stonegame",
                                           "bin/stonegame", "~/my\\ bin/stonegame",
                                           "'my bin'/stonegame"};
    shell_output("mkdir bin; ln -s bin 'my bin'; ln -s \"$STONEGAME\" bin/stonegame");
    for (int k = 0; k < COUNT_OF(programs); k++) {
        ck_assert_str_eq(bash_completes_for(programs[k], "solve --j"), "--json\n");
        ck_assert_str_eq(bash_completes_for(programs[k], "learn g"), "greedy\n");
    }

    bash_completes_for("$(touch ran)", "solve --j");
    shell_output("test ! -e ran");
}

TEST(bash_completes_commands_options_and_values) {
    for (int k = 1; k < COMMAND_COUNT; k++)
        ASSERT_HAS(bash_completes("\"\""), COMMANDS[k].name);
    ck_assert_str_eq(bash_completes("solve --p"), "--players --print\n");
    ck_assert_str_eq(bash_completes("play --level = h"), "hard\n");
    ck_assert_str_eq(bash_completes("demo --players greedy,pe"), "greedy,perfect\n");
    ck_assert_str_eq(bash_completes("learn t"), "table traceback two-ply\n");
}

TEST(every_example_in_the_help_runs) {
    shell_output("echo 2 1 5 >test.in; echo Ann >class.csv; printf 'l\\nl\\n' | stonegame play 1 2 "
                 "3; stonegame play "
                 "--record game.txt");
    for (int k = 0; k < COMMAND_COUNT; k++) {
        for (const char *line = COMMANDS[k].examples; *line; line += strspn(line, "\n")) {
            if (strncmp(line, "resume", 6) == 0)
                shell_output("echo l | stonegame play");
            if (strncmp(line, "check", 5) != 0) /* these need compilers, and have their own tests */
                shell_output(text_format("stonegame %.*s", (int)strcspn(line, "|\n"), line).s);
            line += strcspn(line, "\n");
        }
    }
}
