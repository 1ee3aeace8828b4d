/* What the pictures promise: stones that can be counted, equal heights, and movement that ends. */
#include "base/text.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

TEST_EACH(there_are_as_many_stones_as_the_piles_say, 4) {
    static const struct {
        int columns, rows;
        const char *option, *stone;
    } windows[] = {
        {60, 18, "", "●"}, {80, 24, "", "●"}, {80, 24, "--ascii", "*"}, {200, 55, "", "▝▀▀▘"}};
    Pty *pty = pty_open(windows[_i].columns, windows[_i].rows,
                        text_format("play 4 11 17 5 3 20 --delay 0 %s", windows[_i].option).s);
    ck_assert_int_eq(count_of(pty_screen(pty), windows[_i].stone), 60);
    pty_press(pty, "l", "The computer took 20");
    ck_assert_int_eq(count_of(pty_screen(pty), windows[_i].stone), 36);
    pty_quit(pty);
}

TEST(a_shaded_bar_is_as_tall_as_a_solid_one) {
    Pty *pty = pty_open(80, 24, "play 137 137 500 500 --delay 0");
    pty_send(pty, "c");
    const char *board = strstr(pty_screen(pty), " to win");
    ck_assert_int_gt(count_of(board, "▒"), 0);
    ck_assert_int_eq(count_of(board, "▒"), count_of(board, "█"));
    for (const char *const *part = (const char *[]){"▁", "▂", "▃", "▄", "▅", "▆", "▇", NULL}; *part;
         part++)
        ASSERT_LACKS(board, *part);
    pty_quit(pty);
}

TEST(the_bar_marks_the_total_that_wins) {
    static const char *const cases[][2] = {
        {"3 9 1 2", "8 to win"},
        {"3 9 1 3", "9 to win"},
        {"3 9 1 3 --rules 486", "8 to win"},
        {"3 9 1 3 --rules 486 --seat second --delay 9000", "9 to win"},
        {"0 0 0 1", "1 to win"}};
    for (int k = 0; k < COUNT_OF(cases); k++) {
        Pty *pty = pty_open(80, 24, text_format("play %s", cases[k][0]).s);
        pty_expect(pty, text_format(" %s", cases[k][1]).s);
        pty_quit(pty);
    }
}

TEST(a_finished_game_has_no_total_to_win) {
    Pty *pty = pty_open(100, 34, "demo 3 9 --delay 0");
    pty_expect(pty, "7 to win");
    pty_press(pty, " ", "Alex wins, 9 to 3.");
    ASSERT_LACKS(pty_screen(pty), "to win");
    pty_quit(pty);
}

/* Each step of a flight writes the pile's number anew. */
TEST_EACH(a_taken_pile_flies_unless_there_is_no_pause, 2) {
    Pty *pty = pty_open(80, 24, _i ? "play 777 1 2 3 --delay 0" : "play 777 1 2 3 --delay 400");
    pty_screen(pty);
    const size_t before = pty->logged;
    pty_press(pty, "l", "The computer took");
    pty->log[pty->logged] = '\0';
    const int written = count_of(pty->log + before, "777");
    ck_assert_msg(_i ? written <= 4 : written >= 7, "%d", written);
    pty_quit(pty);
}

TEST(no_key_waits_for_a_flight) {
    Pty *pty = pty_open(80, 24, "hotseat 3 9 1 2 --delay 60000");
    pty_send(pty, "rlll");
    ASSERT_HAS(pty_screen(pty), "Player 1 wins, 11 to 4.");
    pty_quit(pty);
}

TEST(the_rules_are_told_until_a_game_has_been_played) {
    const char *told = shell_output("printf '%s\\n' l new | stonegame play 2 9");
    ck_assert_int_eq(count_of(told, "Take turns"), 1);
    ASSERT_LACKS(shell_output("stonegame play 2 9"), "Take turns");
}
