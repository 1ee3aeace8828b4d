/* The test runner itself: which cases it picks, and when it fails. */
#include "support/shell.h"
#include "support/suite.h"

#define RUN "cd \"$PROJECT\"; unset TIMES; run=${STONEGAME%/*}/run-tests; "

TEST(a_mistyped_test_name_fails_the_run) {
    const Outcome outcome = shell_run(RUN "\"$run\" usage nothing");
    ASSERT_HAS(outcome.err, "No test is called nothing.");
    ck_assert_str_eq(outcome.out, "0 passed, 0 failed\n");
    ck_assert_int_eq(outcome.status, 1);
}

/* With a program that only fails in the place of the game, a case that runs it fails. */
TEST(one_failure_fails_the_run_and_stops_no_other_case) {
    const Outcome outcome =
        shell_run("echo 'exit 1' >broken; chmod +x broken; " RUN "STONEGAME=$HOME/broken \"$run\" "
                  "a_copy_that_went_another_way_is_practice 'no_warning_gives_a_puzzle_away:*'");
    ASSERT_HAS(outcome.out, "FAILED test_referee.c a_copy_that_went_another_way_is_practice:0\n");
    ASSERT_HAS(outcome.out, "\n2 passed, 1 failed\n");
    ck_assert_int_eq(outcome.status, 1);
}
