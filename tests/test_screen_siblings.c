/* Choosing how many piles to take, on a real pty. */
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

TEST(arrows_or_a_digit_mark_and_enter_or_a_click_takes) {
    Pty *pty = pty_open(80, 24, "hotseat --game ii 21 22 23 24 25 26 27 28 29 30 31 32 --delay 0");
    pty_press(pty, RIGHT, "2 piles (21 + 22 = 43); the reply may take up to 4.");
    pty_press(pty, RIGHT, "From 1 to 2 piles can be taken now.");
    pty_press(pty, "\r", "Player 1 took 2 piles");
    ASSERT_HAS(pty_screen(pty), "Take  1 pile (23)");
    pty_press(pty, "4" LEFT, "3 piles (23 + 24 + 25 = 72); the reply may take up to 6.");

    pty_click(pty, "27");
    pty_expect(pty, "From 1 to 4 piles");
    pty_click(pty, "26");
    pty_expect(pty, "Player 2 took 4 piles");
    pty_press(pty, "u", "move 2");
    pty_press(pty, "c", "Only the classic game has colours and fusing.");
    pty_quit(pty);
    ASSERT_HAS(shell_output("cat .local/share/stonegame/games/*"), "moves: 2\nundone: 4\n");
}

TEST(each_player_can_have_keys_of_their_own) {
    Pty *pty = pty_open(80, 24, "hotseat --game iii 1 2 3 4 5 6 --keys separate");
    pty_press(pty, RIGHT "\rdds", "Player 1 took 3 piles");
    pty_press(pty, "dds" RIGHT "\r", "Player 2 took 2 piles");
    pty_quit(pty);
}

TEST(a_second_enter_does_not_hide_the_result) {
    Pty *pty = pty_open(80, 24, "hotseat --game iii 5");
    pty_send(pty, "\r\r");
    ASSERT_HAS(pty_screen(pty), "Player 1 wins, 5 to 0.");
    pty_quit(pty);
}

TEST(a_review_tries_counts_and_its_table_is_that_of_the_game) {
    Pty *pty = pty_open(80, 24, "play --game ii 2 7 9 4 4 --delay 0");
    pty_press(pty, "2\rv", "REVIEW");
    pty_press(pty, "12", "Move 2, Computer: 2 piles (7 + 9 = 16)");
    pty_press(pty, "t", "D[3][2] = 8");
    pty_press(pty, LEFT LEFT, "D[1][1] = 8");
    pty_press(pty, "p", "II · practice");
    ASSERT_HAS(pty_screen(pty), "Take  1 pile (7)");
    pty_quit(pty);
}

TEST(the_menu_chooses_the_game_in_one_place) {
    Pty *pty = pty_open(80, 24, "");
    pty_press(pty, "o" RIGHT RIGHT, "‹ Stone Game III ›");
    ASSERT_HAS(pty_escape(pty), "Game: Stone Game III.");
    pty_press(pty, LEFT LEFT, "‹ hard ›"); /* it has no expert or master */
    pty_press(pty, RIGHT RIGHT, "‹ easy ›");
    pty_click(pty, "Play the computer");
    pty_expect(pty, "You against the computer · III · easy");
    pty_escape(pty);
    pty_click(pty, "Watch a demo");
    pty_expect(pty, "DEMO · III");
    pty_quit(pty);
}

TEST(a_narrow_window_keeps_the_points_of_each_end) {
    Pty *pty = pty_open(40, 12, "play --game vii 10000000000 10000000000 9000000000");
    ASSERT_HAS(pty_screen(pty), "← 19000000000");
    pty_quit(pty);
}

TEST(a_click_takes_even_when_the_first_pile_has_scrolled_away) {
    Pty *pty = pty_open(40, 12, "hotseat --game ii $(seq 1001 1040) --delay 0");
    pty_press(pty, "2\r4\r8", "◀ 1008 1009");
    pty_click(pty, "1012");
    pty_expect(pty, "Player 1  8060"); /* 1001, 1002, and 1007 to 1012 */
    pty_quit(pty);
}
