#include "support/shell.h"
#include "support/suite.h"

TEST(bad_usage_is_refused_before_the_screen_opens) {
    static const char *const cases[][2] = {
        {"stonegame paly", "Did you mean play?"},
        {"stonegame 5 3 4 5", "stonegame play 5 3 4 5"},
        {"stonegame play --hint why 4o", "column 1: \"4o\""},
        {"stonegame xyzzy", "The commands are"},
        {"stonegame play --levle hard", "Did you mean --level?"},
        {"stonegame play --level", "needs a value"},
        {"stonegame play --ascii=1", "takes no value"},
        {"stonegame play --level hrad", "Did you mean hard?"},
        {"stonegame play --delay -1", "from 0 to"},
        {"stonegame play --seed x", "--seed"},
        {"stonegame play --count 2", "does not go with"},
        {"stonegame play 5 3 4o", "column 5: \"4o\""},
        {"stonegame play -5 3 --rules 486", "negative"},
        {"stonegame play --level random --piles 5001", "5,000"},
        {"stonegame play 1 --file x", "not both"},
        {"echo 1 >row.txt; stonegame play row.txt", "--file row.txt"},
        {"stonegame demo --players greedy", "two strategies"},
        {"stonegame deal --count 0", "--count"},
        {"stonegame deal --piles x", "--piles"},
        {"stonegame table 1 --view sums", "margin, pairs, two-ply"},
        {"stonegame table x", "no piles"},
        {"stonegame tree x", "no piles"},
        {"stonegame learn table 1 2 3 --rules 877", "even"},
        {"stonegame resume a b", "one record"},
        {"stonegame deal 5", "not expected"},
    };
    for (int k = 0; k < COUNT_OF(cases); k++)
        shell_refused(cases[k][0], 2, cases[k][1]);
    shell_refused("stonegame play --file nowhere", 1, "Cannot read nowhere");
}

TEST(help_and_version_go_to_standard_output) {
    ASSERT_HAS(shell_output("stonegame --help"), "hotseat [ROW]");
    ASSERT_HAS(shell_output("stonegame play --help"), "--opponent STRATEGY");
    ASSERT_HAS(shell_output("stonegame help deal"), "Examples:");
    ASSERT_HAS(shell_output("stonegame --version"), "stonegame " STONEGAME_VERSION);
}

TEST(an_options_value_is_never_taken_for_the_command) {
    shell_output("echo l | stonegame hotseat 1 2 --key separate --record worksheet");
    ASSERT_HAS(shell_output("cat worksheet"), "keys: separate");
    ASSERT_HAS(shell_output("stonegame --key separate hotseat 1 2"), "Piles: 1 2");
    shell_output("stonegame worksheet --count 1 --seed 1 --key >after; stonegame --key worksheet "
                 "--count 1 --seed 1 | cmp after");
}
