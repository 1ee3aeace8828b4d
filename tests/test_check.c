/* stonegame check, through the real binary and the real compilers. */
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "check/search.h"
#include "learn/wrong_solvers.h"
#include "support/oracle.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"
#include "support/tools.h"

#define TRUE_486 "printf 'def predictTheWinner(a):\\n    return True\\n' >"

TEST(the_rows_keep_to_each_judge_and_are_judged_as_the_oracle_would) {
    static int64_t piles[50001];
    for (const Judge *judge = JUDGES; judge->name; judge++) {
        int allowed = 0;
        for (RowStage stage = 0; stage < STAGE_COUNT; stage++) {
            for (int index = 0; index < test_rows_count(stage); index++) {
                const Row row = test_rows_get(stage, index, &judge->limits, piles);
                if (!judge_allows(&judge->limits, &row))
                    continue;
                allowed++;
                const Totals totals = judge_solve(judge->asks_for.rules, &row);
                REQUIRE(totals_margin(totals) == oracle_lead(judge->asks_for.rules, &row, 1), "%s",
                        SPELL(&row));
            }
        }
        ck_assert_int_gt(allowed, 500);

        int longest = 0;
        for (int count = 0; (count = test_rows_next_length(count, &judge->limits));)
            longest = test_rows_get_long(count, 0, &judge->limits, piles).count;
        ck_assert_int_eq(longest, judge->limits.most);
    }
    ck_assert_int_eq(test_rows_count(STAGE_SMALL), 4 + 16 + 64 + 256 + 1024);
    const Row last = test_rows_get(STAGE_SMALL, test_rows_count(STAGE_SMALL) - 1, NULL, piles);
    ck_assert_int_eq(row_sum(&last), INT64_C(4) * SMALL_PILES);
}

TEST(a_wrong_answer_is_explained_and_its_lesson_opens) {
    if (!tools_can_check(".py"))
        return;
    const Outcome outcome = shell_run(TRUE_486 "a.py; stonegame check a.py");
    ASSERT_HAS(outcome.out, "Piles           1 3 1\nExpected        false\nGot             true\n");
    ASSERT_HAS(outcome.out, "left: 1 - 2 = -1");
    ASSERT_HAS(outcome.out, "It never answers false.");
    ASSERT_HAS(shell_output("eval \"$(stonegame check a.py | sed -n 's/^Lesson *//p')\""), "1 3 1");
}

/* Its table has room for 10 piles. */
#define LAB_PROGRAM                                                                                \
    "printf '%s\\n' 'print(\"How many?\")' 'n = int(input())'"                                     \
    " 'row = [int(input()) for _ in range(n)]' 'lead = [0] * 11'"                                  \
    " 'for size in range(1, n + 1):' '  for i in range(n - size + 1):'"                            \
    " '    lead[i] = max(row[i] - lead[i + 1], row[i + size - 1] - lead[i])'"                      \
    " 'print(\"Lead:\", lead[0])' 'print(\"Goodbye\")' >a.py; "

TEST(the_report_says_how_a_program_was_run) {
    if (!tools_can_check(".py"))
        return;
    const Outcome outcome = shell_run(LAB_PROGRAM "stonegame check a.py | tr -s ' \\n' ' '");
    ASSERT_HAS(outcome.out,
               "Each pile has a line of its own. The answer is the number after \"Lead: \".");
    ASSERT_HAS(outcome.out, "Is every array large enough for 1");
    ASSERT_HAS(outcome.out, "File \"solution.py\", line 7");
}

TEST(the_report_says_how_many_piles_an_array_needs) {
    if (!tools_can_check(".py"))
        return;
    const Outcome outcome = shell_run(
        "printf 'def f(a):\\n  d = [0] * 4 + [0]\\n  for s in range(len(a)):\\n"
        "    for i in range(len(a) - s): d[i] = max(a[i] - d[i + 1], a[i + s] - d[i])\\n"
        "  return d[0]\\nf([8, 9, 1, 7])' >d.py; stonegame check d.py | tr -s ' \\n' ' '");
    ASSERT_HAS(outcome.out, "large enough for 5 piles?");
}

TEST(the_report_says_which_rows_were_given_and_where) {
    if (!tools_can_check(".py"))
        return;
    Outcome outcome = shell_run("echo 'print(max([4, 5, 6]))' >b.py; stonegame check b.py");
    ASSERT_HAS(outcome.out, "in the place of its last example");
    outcome = shell_run("printf 'input(\"n? \")\\nprint(max(map(int, input().split())))' >c.py;"
                        " stonegame check c.py");
    ASSERT_HAS(outcome.out, "the rows are mild");
}

TEST(on_the_sharp_rows_greedy_play_picks_the_wrong_winner) {
    int64_t piles[20];
    for (int index = 0; index < GREEDY_TRAPS; index++) {
        const Row row = test_rows_get(STAGE_EDGES, index, &judge_named("486")->limits, piles);
        int64_t lead = 0;
        for (int i = 0, j = row.count - 1, sign = 1; i <= j; sign = -sign)
            lead += sign * row.piles[row.piles[i] >= row.piles[j] ? i++ : j--];
        REQUIRE(lead * oracle_lead(RULES_STANDARD, &row, 1) < 0, "%s", SPELL(&row));
    }
}

#define RIGHT_AWK(pause)                                                                           \
    " --layout row --print margin -- awk '{ " pause " for (i = NF; i; i--) { d[i] = $i;"           \
    " for (j = i + 1; j <= NF; j++) d[j] = $i - d[j] > $j - d[j - 1] ? $i - d[j] : $j - d[j - 1] " \
    "} print d[NF] }'"

TEST(a_command_that_names_a_line_has_no_file_to_quote) {
    const Outcome outcome =
        shell_run("stonegame check -- sh -c 'echo \"oops (line 3)\" >&2; exit 1'");
    ASSERT_HAS(outcome.out, "Got             oops (line 3)\n");
    ck_assert_int_eq(outcome.status, 3);
}

TEST(a_solution_that_pauses_gets_no_verdict) {
    const Outcome outcome =
        shell_run("stonegame check --time-limit 0.1" RIGHT_AWK("system(\"sleep 0.15\");"));
    ASSERT_LACKS(outcome.out, ": right");
    ck_assert_int_eq(outcome.status, 3);
}

/* The solution itself suspends check, for longer than any of the limits. */
TEST(time_spent_suspended_changes_nothing) {
    const Text usual =
        text_of(strstr(shell_output("stonegame check --json" RIGHT_AWK("")), "\"judge\""));
    ASSERT_HAS(
        shell_output("sh -c 'echo $$ >id; exec \"$@\"' - \"$STONEGAME\" check --json --time-limit "
                     "0.5" RIGHT_AWK("if ($0 == \"1 2\") system(\"kill -STOP $(cat id); sleep 2; "
                                     "kill -CONT $(cat id)\");")),
        usual.s);
}

TEST(a_file_is_read_however_it_was_saved) {
    static const char *const savings[] = {"sed 's/$/\\r/'",          "tr '\\n' '\\r'",
                                          "iconv -t UTF-16",         "sed '1s/^/\\xef\\xbb\\xbf/'",
                                          "sed 's/ /\\xc2\\xa0/g'",  "sed '1s/$/ # \\xca\\xaf/'",
                                          "sed '1i```python\n$a```'"};
    for (int k = 0; k < COUNT_OF(savings) && tools_can_check(".py"); k++)
        ASSERT_HAS(
            shell_run(
                text_format(TRUE_486 "a; %s <a >a.PY; stonegame check a.PY --json", savings[k]).s)
                .out,
            "always-true");
}

TEST(any_command_can_be_checked_and_nonsense_is_told_the_options) {
    Outcome outcome = shell_run("stonegame check -- awk 'NR == 2 { print ($1 > $NF ? $1 : $NF) }'");
    ASSERT_HAS(outcome.out, "It reads n and then the piles, and prints the first player's");
    ck_assert_int_eq(outcome.status, 3);

    outcome = shell_run("stonegame check -- echo 42");
    ASSERT_HAS(outcome.out, "it said \"42\"");
    ASSERT_HAS(outcome.out, "--layout");
    ASSERT_HAS(shell_run("stonegame check --layout row --print second -- echo 42").out,
               "Expected        0");
    ASSERT_HAS(shell_run("stonegame check -- ./absent").out, "Cannot run ./absent");
}

TEST(names_and_output_stay_text_and_one_bad_file_stops_nothing) {
    if (!tools_can_check(".py"))
        return;
    shell_output(TRUE_486 "'=$(touch ran),\"%s\".py'; printf 'def stoneGame(a):\\n    return "
                          "\"=1\\\\33[2J\"\\n' >b.py");
    Outcome outcome = shell_run("stonegame check absent.py =*.py b.py --format csv");
    ASSERT_HAS(outcome.out, "\nabsent.py,,error,");
    ASSERT_HAS(
        outcome.out,
        "\n\"'=$(touch ran),\"\"%s\"\".py\",486,wrong,[1 3 1],false,true,always-true,parity,,,");
    ASSERT_HAS(outcome.out, ",'=1?[2J,");
    ck_assert_int_eq(outcome.status, 3);

    outcome = shell_run("stonegame check =*.py b.py; test ! -e ran");
    ASSERT_HAS(outcome.out, "Right: 0 of 2.");
    ASSERT_LACKS(outcome.out, "\033");
    ck_assert_int_eq(outcome.status, 0);
}

TEST(a_missing_compiler_is_named_and_bad_usage_is_refused) {
    const Outcome outcome = shell_run(
        "echo 'bool stoneGame(vector<int> a) {}' >a.cpp; PATH=/nowhere stonegame check a.cpp");
    ASSERT_HAS(outcome.err, "needs g++");
    ck_assert_int_eq(outcome.status, 1);

    shell_refused("stonegame check", 2, "Name the files");
    shell_refused("stonegame check a.cpp -- cat", 2, "one command");
    shell_refused("stonegame check a.cpp --judge 878", 2, "877");
    shell_refused("stonegame check a.cpp --time-limit 0", 2, "seconds");
    shell_refused("stonegame check a.cpp --format markdown", 2, "csv");
    ASSERT_HAS(shell_output("stonegame check --help"), "with your rights");
}

/* The command leaves a child behind, and a folder that cannot be entered. Both processes hold the
 * pipe `alive` open, so its end shows that they have gone. */
#define UNRULY                                                                                     \
    "sh -c 'exec 3>alive; sleep 600 & mkdir -m 0 \"$TMPDIR/shut\"; echo begun >/dev/tty;"          \
    " echo >&3; wait'"

static int open_alive(void) {
    ck_assert(mkdir("scratch", 0700) == 0 && mkfifo("alive", 0600) == 0);
    const int alive = open("alive", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    ck_assert_int_ge(alive, 0);
    return alive;
}

static bool stirs(int alive) {
    return poll(&(struct pollfd){.fd = alive, .events = POLLIN}, 1, PATIENCE_MS) > 0;
}

static void require_nothing_left(int alive) {
    ck_assert_str_eq(shell_output("ls scratch"), "");
    char byte = 0;
    for (ssize_t got = 0; (got = read(alive, &byte, 1)) != 0;)
        REQUIRE(got > 0 || stirs(alive), "a process was left running");
    close(alive);
}

TEST(a_time_out_ends_all_that_was_started) {
    const int alive = open_alive();
    const Outcome outcome =
        shell_run("TMPDIR=scratch stonegame check --time-limit 0.2 --json -- " UNRULY);
    ASSERT_HAS(outcome.out, "\"verdict\":\"slow\",\"piles\":[1],");
    require_nothing_left(alive);
}

TEST(so_does_ctrl_c) {
    const int alive = open_alive();
    Pty *pty =
        pty_spawn(80, 24, "TMPDIR=scratch exec \"$STONEGAME\" check --time-limit 600 -- " UNRULY);
    pty_expect(pty, "Checking");
    ck_assert(stirs(alive));
    pty_send(pty, "\003");
    ck_assert_int_eq(pty_wait(pty), 130);
    ASSERT_LACKS(pty->log, "begun");
    pty_free(pty);
    require_nothing_left(alive);
}

TEST(endless_output_is_cut_off) {
    ASSERT_HAS(
        shell_run("stonegame check --judge cses --layout counted --time-limit 600 -- yes").out,
        "256 MB of output");
}

TEST(a_narrow_terminal_gets_whole_words) {
    shell_output("echo none >a.txt; cp a.txt b.txt");
    Pty *pty = pty_spawn(60, 40, "\"$STONEGAME\" check a.txt b.txt; \"$STONEGAME\" check a.txt");
    ck_assert_int_eq(pty_wait(pty), 3);
    ASSERT_HAS(pty->log, "extension");
    for (const char *line = pty->log; *line; line += strspn(line, "\r\n")) {
        ck_assert_uint_le(strcspn(line, "\r\n"), 60);
        line += strcspn(line, "\r\n");
    }
    pty_free(pty);
}

TEST(watching_tries_the_last_failure_first) {
    if (!tools_can_check(".py"))
        return;
    shell_output(TRUE_486 "a.py");
    Pty *pty = pty_spawn(80, 60, "exec \"$STONEGAME\" check a.py --watch");
    pty_expect(pty, "Watching");
    shell_output("sed -i 's/True/a != [1, 3, 1]/' a.py");
    pty_expect(pty, "It is now right on 1 3 1.");
    pty_expect(pty, "Piles           1 4 1");
    shell_output("echo '# saved again' >>a.py");
    pty_expect(pty, "It still fails on 1 4 1.");
    pty_send(pty, "\003");
    ck_assert_int_eq(pty_wait(pty), 130);
    pty_free(pty);
}

TEST(the_courses_exercise_is_held_to_the_margin) {
    const char *told = shell_run("printf 'def margin(piles):\\n    return 42\\n' >mine.py; "
                                 "stonegame check mine.py --json")
                           .out;
    ASSERT_HAS(told, "\"verdict\":\"wrong\",\"piles\":[1],\"expected\":\"1\"");

    shell_output("for lesson in table recursion; do stonegame learn $lesson --code python | sed "
                 "'/^class/,$d' >$lesson.py; done");
    ASSERT_HAS(shell_output("stonegame check table.py"), "margin returns the first player's lead");
    ASSERT_HAS(shell_run("stonegame check recursion.py --time-limit 0.2 | tr -s ' \\n' ' '").out,
               "its time doubles");
}

TEST(an_endless_solution_ends_even_if_check_is_killed) {
    const int alive = open_alive();
    shell_run("TMPDIR=scratch stonegame check --time-limit 0.9 -- sh -c 'exec 3>alive; kill -KILL "
              "$PPID; while :; do :; done'; rm -r scratch/*");
    require_nothing_left(alive);
}

TEST(a_missing_return_in_c_is_named) {
    if (!tools_can_check(".c"))
        return;
    shell_output(
        "printf 'int larger(int a, int b) {\\n    if (a > b) return a;\\n}\\n"
        "bool predictTheWinner(int *row, int n) { larger(row[0], n); return true; }\\n' >a.c;"
        "sed 's/return a;/& return b;/' a.c >b.c");
    ASSERT_HAS(shell_run("stonegame check a.c").out,
               "3: a function can end here without a return.");
    ASSERT_LACKS(shell_run("stonegame check b.c").out, "without a return");
}

TEST(nohup_protects_a_check) {
    const Outcome outcome = shell_run("trap '' HUP; stonegame check --print margin --layout row -- "
                                      "sh -c 'kill -HUP $PPID; echo 0'");
    ASSERT_HAS(outcome.out, "wrong");
    ck_assert_int_eq(outcome.status, 3);
}

TEST(a_temporary_folder_that_is_of_no_use_is_no_verdict) {
    const Outcome outcome = shell_run(TRUE_486 "a.py; TMPDIR=nowhere stonegame check a.py");
    ASSERT_HAS(outcome.err, "nowhere");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_int_eq(shell_run("ulimit -f 0; stonegame check a.py >/dev/null 2>&1").status, 1);
}

TEST(too_many_functions_are_refused) {
    ASSERT_HAS(shell_run("seq 300 | sed 's/.*/def f&(a): pass/' >a.py; stonegame check a.py").out,
               "256 or more functions");
}

TEST(a_folder_is_checked_in_name_order_and_877_stands_out) {
    if (!tools_can_check(".py"))
        return;
    shell_output("mkdir -p class/b class/.git empty; echo notes >class/notes.txt;" TRUE_486
                 "class/c.py; cp class/c.py class/.git;"
                 "stonegame learn table --code python >class/a.py; sed "
                 "s/predictTheWinner/stoneGame/ class/c.py >class/b/z.py");
    const char *told = shell_run("stonegame check class/ | tr -s ' '").out;
    ASSERT_HAS(told, "\nclass/a.py 486 right\nclass/b/z.py 877 877 only beyond");
    ASSERT_HAS(
        told,
        "\nclass/c.py 486 wrong 1 3 1: expected false, got true (always-true)\nRight: 2 of 3.");
    shell_refused("stonegame check empty", 2, "no solution in the folder empty");
}

TEST(rows_that_are_one_list_are_named) {
    if (!tools_can_check(".py"))
        return;
    shell_output("echo 'def margin(p):\n n = len(p)\n d = [[0] * (n + 1)] * (n + 1)\n"
                 " for gap in range(n):\n  for i in range(n - gap):\n   j = i + gap\n"
                 "   d[i][j] = max(p[i] - d[i + 1][j], p[j] - d[i][j - 1]) if gap else p[i]\n"
                 " return d[0][n - 1]' >a.py;"
                 "sed 's/(n + 1)\\] \\* (n + 1)/n for _ in p]/; s/- d/+ d/' a.py >b.py");
    const char *report = shell_output("stonegame check a.py; true");
    ASSERT_HAS(report, "Rows of d are one and the same list");
    ASSERT_LACKS(report, "One step");
    ASSERT_HAS(shell_output("stonegame check b.py; true"), "first wrong cell");
}

TEST(a_wrapper_around_python_is_not_started_for_each_row) {
    if (!tools_can_check(".py"))
        return;
    shell_output("mkdir bin; printf '#!/bin/sh\\necho >>\"%s/starts\"\\nexec \"%s\" \"$@\"\\n' "
                 "\"$PWD\" \"$(command -v python3)\" >bin/python3; chmod +x bin/python3;"
                 "stonegame learn table --code python | sed '/^class/,$d' >a.py;"
                 "echo 'input(); print(margin([int(x) for x in input().split()]))' >>a.py");
    ASSERT_HAS(shell_output("PATH=$PWD/bin:$PATH stonegame check a.py --judge 486 --print margin"),
               "right");
    ck_assert_str_eq(shell_output("cat starts"), "\n");
}

TEST(a_file_is_repaired_only_if_it_must_be_and_the_report_says_so) {
    if (!tools_can_check(".py"))
        return;
    shell_output("stonegame learn table --code python >a.py; sed '1i```python\n$a```' a.py >b.py;"
                 "echo 'from a import margin as m\ndef stoneGame(p): return m(p) > 0' >c.py");
    ASSERT_LACKS(shell_output("stonegame check a.py"), "Changed");
    ASSERT_HAS(shell_output("stonegame check b.py | tr -s ' \\n' ' '"),
               "removed or rewritten: 1, ");
    ASSERT_HAS(shell_output("stonegame check c.py"), "and beyond them too");
}

TEST(the_changed_lines_are_listed_in_order_whatever_changed_them) {
    if (!tools_can_check(".cpp"))
        return;
    shell_output("printf '```cpp\\n#include \"mine.h\"\\nclass Solution { public:\\n"
                 "bool stoneGame(vector<int>& p) { return true; } };\\n```\\n' >a.cpp");
    ASSERT_HAS(shell_output("stonegame check a.cpp | tr -s ' \\n' ' '"), "rewritten: 1-2, 5.");
}

TEST(a_student_is_shown_their_table_and_their_prints) {
    if (!tools_can_check(".py"))
        return;
    const char *told = shell_run("stonegame learn table --code python | sed 's/left, right)/left, "
                                 "left)/; s/return d.0..n - 1./print(d); &/' >a.py;"
                                 "stonegame check a.py --function margin")
                           .out;
    ASSERT_HAS(told, "Printed         [[1, -1], [0, 2]]\n");
    ASSERT_HAS(told, "Line            15 | d[i][j] = max(left, left)\n");
    ASSERT_HAS(told, "yours   1  [-1]    correct  1  [1]\n");

    told = shell_run("echo 'def predictTheWinner(a): print(True)' >b.py; stonegame check b.py").out;
    ASSERT_HAS(told, "It printed the answer, and returned nothing.");
}
