#include "base/text.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

TEST(solve_speaks_to_a_person) {
    ck_assert_str_eq(shell_output("stonegame solve 3 9 1 2"),
                     "The first player wins by 7.\n"
                     "Row        3 9 1 2 (4 piles)\n"
                     "Totals     first 11, second 4 (margin +7)\n"
                     "Opening    left, take 3: margin -5, a loss of 12\n"
                     "           right, take 2: margin +7, best\n"
                     "Best line  R2 L3 L9 L1\n"
                     "Greedy     against itself: first 5, second 10 (margin -5)\n"
                     "           against best play: first 5, second 10 (margin -5)\n");
    ASSERT_HAS(shell_output("stonegame solve 2 2"), "486 counts it for the first player");
    ASSERT_HAS(shell_output("seq 2000 | stonegame solve"), "... 1984 more ...");
    ASSERT_HAS(shell_output("stonegame solve 3 9 1 2 --players greedy,greedy"),
               "second player wins by 5");
}

TEST(solve_serves_scripts_and_judges) {
    static const char *const cases[][2] = {
        {"stonegame solve 1 5 2 --json", "{\"piles\":[1,5,2],\"margin\":-2,\"first\":3,\"second\":"
                                         "5,\"winner\":\"second\",\"moves\":\"LLL\"}\n"},
        {"stonegame solve 2 2 --json --method rolling",
         "{\"piles\":[2,2],\"margin\":0,\"first\":2,\"second\":2,\"winner\":\"draw\"}\n"},
        {"stonegame solve -5 3 4 --print margin", "-4\n"},
        {"printf '5 3 4 5\\n1 5 2\\n' | stonegame solve --print first", "9\n3\n"},
        {"stonegame solve --print second 5,3,7,1", "4\n"},
        {"stonegame solve 2 2 --print wins", "false\n"},
        {"stonegame solve 2 2 --print wins --rules 486", "true\n"},
        {"stonegame solve 2 2 --print winner --rules 486", "first\n"},
        {"stonegame solve 3 9 1 2 --players greedy,greedy --print moves", "LLRL\n"},
        {"seq 6000 | stonegame solve --players perfect,perfect --print margin", "3000\n"},
        /* Rows that people have got wrong in LeetCode's and NeetCode's feedback trackers. */
        {"stonegame solve --print totals [0,0,7,6,5,6,1] [3,6,4,0,2] [3,2,10,4] [98,100,99,2] "
         "[3,2,7,4,3]",
         "12 13\n8 7\n13 6\n197 102\n9 10\n"},
    };
    for (int k = 0; k < COUNT_OF(cases); k++)
        ck_assert_str_eq(shell_output(cases[k][0]), cases[k][1]);
}

TEST(solve_refuses_before_it_answers) {
    shell_refused("seq 29 | stonegame solve --method recursion", 2, "--method table");
    shell_refused("seq 5001 | stonegame solve --method pairs", 2, "--method linear");
    shell_refused("seq 5001 | stonegame solve --players greedy,perfect", 2, "5,000");
    shell_refused("stonegame solve [1,2] [1,2,4] --rules 877", 2, "Row 2");
    shell_refused("stonegame solve 1 2 --method rolling --print moves", 2, "keeps no moves");
    shell_refused("stonegame solve 1 2 --json --print moves", 2, "not both");
}

TEST(table_has_three_formats_and_a_worksheet) {
    ck_assert_str_eq(shell_output("stonegame table 1 5 2 --format csv"),
                     "pile,j=0 (1),j=1 (5),j=2 (2)\ni=0,1,4,-2\ni=1,,5,3\ni=2,,,2\n");
    ASSERT_HAS(shell_output("stonegame table 5 3 7 1 --view pairs"),
               "i=0    (5,0)   (5,3)  (10,5)  (12,4)\n");
    ASSERT_HAS(shell_output("stonegame table 5 3 --view pairs --format csv"),
               "i=0,\"(5,0)\",\"(5,3)\"\n");
    ASSERT_HAS(shell_output("stonegame table 5 3 4 5 --view two-ply --format markdown"),
               "| i=0 |  | 5 |  | 9 |\n");
    ASSERT_HAS(shell_output("stonegame table 1 5 2 --blank"), "i=0   ____  ____  ____\n");
    ASSERT_HAS(shell_run("stonegame table [1,2] [3]").err, "this is the first");
    shell_refused("seq 5001 | stonegame table", 2, "5,000");
}

TEST(tree_marks_repeats_and_prunes_them) {
    ASSERT_HAS(shell_output("stonegame tree 3 9 1 2"),
               "Calls: 15. Different intervals: 10. Repeats, dashed: 5.");
    ck_assert_str_eq(shell_output("stonegame tree 3 9 1 2 | grep -c -e '->'"), "14\n");
    ck_assert_str_eq(shell_output("stonegame tree 3 9 1 2 --memo | grep -c 'from the memo'"),
                     "3\n");
    shell_refused("seq 11 | stonegame tree", 2, "up to 10 piles");
    shell_refused("seq 31 | stonegame tree --memo", 2, "30 with --memo");
}

TEST(hostile_input_and_failing_output_end_cleanly) {
    shell_refused("yes | stonegame solve", 2, "megabyte");
    shell_refused("yes '' | tr '\\n' 7 | stonegame solve", 2, "megabyte");
    shell_refused("yes '1 x' | stonegame solve", 2, "\"x\"");
    shell_refused("yes [ | stonegame solve", 2, "nested");
    shell_refused("stonegame solve --file /dev/zero", 2, "binary");
    shell_refused("stonegame solve --file \"$STONEGAME\"", 2, "binary");
    shell_refused("stonegame solve --file .", 1, "Cannot read");
    shell_refused("seq 900 | stonegame table >/dev/full", 1, "Cannot write");
    ck_assert_str_eq(shell_run("trap '' PIPE; stonegame deal --count 99999999 | head -n 1").err,
                     "");
}

TEST(running_out_of_memory_is_reported) {
    const char *small =
        "export ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=4:log_path=log;";
    shell_refused(text_format("%s yes 1 | stonegame solve", small).s, 1, "memory");
    for (int k = 0; k < 4; k++)
        shell_refused(text_format("%s seq 2000 | stonegame solve --method %s", small,
                                  (const char *[]){"memo", "table", "pairs", "two-ply"}[k])
                          .s,
                      1, "memory");
}

TEST(slow_work_shows_progress_on_a_terminal) {
    /* The input stays open until the progress line has been seen. */
    Pty *pty = pty_spawn(80, 24,
                         "(echo 1 5 2; read more </dev/tty) | \"$STONEGAME\" solve --print totals");
    pty_expect(pty, "Reading 0 MB (");
    pty_press(pty, "\r", "3 5");
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_free(pty);
}
