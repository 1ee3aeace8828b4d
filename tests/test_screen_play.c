#include "base/text.h"
#include "support/pty.h"
#include "support/suite.h"

TEST(one_enter_starts_a_game_and_escape_keeps_it) {
    Pty *pty = pty_open(80, 24, "--seed 1 --delay 0");
    pty_expect(pty, "The larger total wins.");
    pty_press(pty, "\r", "move 1 of 6");
    pty_press(pty, "n", "You can win this row.");
    pty_expect(pty, "you finish 22 ahead");
    pty_press(pty, "l", "move 3 of 6");
    ASSERT_HAS(pty_escape(pty), "Play the computer");
    pty_click(pty, "Continue");
    pty_expect(pty, "move 3 of 6");
    pty_quit(pty);
}

TEST(the_menu_sets_up_a_game_without_options) {
    Pty *pty = pty_open(80, 24, "--delay 0");
    pty_press(pty, "\tj" RIGHT, "Always takes the larger end.");
    pty_press(pty, "j" RIGHT RIGHT, "The computer moves first.");
    pty_press(pty, "jj\r3 9 1o 2\r", "\"1o\" is not a number");
    ASSERT_HAS(pty_screen(pty), "3 9 1o 2");
    pty_press(pty, LEFT LEFT "\177\r", "Enter play");
    pty_press(pty, "\r", "The computer took 3 from the left.");
    pty_press(pty, "lr", "You win, 10 to 5!");
    pty_expect(pty, "which is 12 more");
    pty_quit(pty);
}

TEST(a_loss_names_the_costliest_move_and_enter_retries) {
    Pty *pty = pty_open(80, 24, "play 1 5 233 7 --delay 0");
    ASSERT_LACKS(pty_screen(pty), "Margin");
    pty_press(pty, "rr", "The computer wins, 234 to 12.");
    pty_expect(pty, "which is 444 less");
    pty_expect(pty, "Move 1, You: 7 from the right; you lose by 222.");
    pty_press(pty, "\r", "move 1 of 4");
    pty_press(pty, "ll", "You win, 234 to 12!");
    pty_expect(pty, "is the best possible");
    pty_quit(pty);
}

TEST(hints_rise_through_four_levels) {
    Pty *pty = pty_open(80, 24, "play 4 11 17 5 3 20 13 10 20 11 --delay 0");
    pty_press(pty, "lrh", "+6: you finish 6 ahead if both play their best.");
    ASSERT_LACKS(pty_screen(pty), "+6 best");
    pty_press(pty, "h", "← +6 best");
    pty_expect(pty, "0 draw →");
    pty_press(pty, "h", "11 - 17 + 5 = -1");
    pty_press(pty, "t", "[3]");
    pty_expect(pty, "11 - 8 = +3");
    pty_expect(pty, "13 - 16 = -3");
    pty_expect(pty, "(8)");
    pty_expect(pty, "(16)");
    pty_send(pty, "h");
    ASSERT_LACKS(pty_screen(pty), "Margin");
    pty_quit(pty);
}

TEST(the_pause_can_be_skipped_or_undone_and_never_takes_a_pile) {
    Pty *pty = pty_open(80, 24, "play 3 9 1 2 7 4 --delay 60000");
    pty_press(pty, "l", "The computer is choosing.");
    pty_press(pty, "u", "move 1 of 6");
    pty_press(pty, "U", "The computer is choosing.");
    pty_send(pty, "lll");
    ASSERT_HAS(pty_screen(pty), "move 3 of 6");
    pty_quit(pty);
}

TEST(the_computer_moves_by_itself_after_its_pause) {
    Pty *pty = pty_open(80, 24, "play 5 3 4 5 --seat second --delay 20");
    pty_expect(pty, "The computer took 5 from the left.");
    pty_expect(pty, "cannot win");
    pty_send(pty, "r ");
    ASSERT_LACKS(pty_screen(pty), "cannot win");
    pty_quit(pty);
}

TEST(a_seat_is_chosen_after_seeing_the_row) {
    Pty *pty = pty_open(80, 24, "play 1 5 2 --seat choose --delay 0");
    pty_expect(pty, "first or second?");
    pty_press(pty, "2l", "You win, 5 to 3!");
    pty_press(pty, "s", "move 1 of 3");
    pty_quit(pty);
}

TEST(a_win_offers_the_next_level) {
    Pty *pty = pty_open(80, 24, "play --seed 1 --delay 0 --opponent greedy");
    pty_press(pty, "lrl", "next level");
    pty_press(pty, "m", "move 1 of 6");
    pty_press(pty, "lrl+", "medium · move 1 of 10");
    pty_quit(pty);
}

TEST(the_mouse_takes_an_end_and_presses_footer_keys) {
    Pty *pty = pty_open(80, 24, "play 31 99 11 22 --delay 0");
    pty_click(pty, "99");
    ASSERT_HAS(pty_screen(pty), "move 1 of 4");
    pty_click(pty, "22");
    pty_expect(pty, "You  22");
    pty_click(pty, "? help");
    pty_expect(pty, "Take the left pile");
    pty_quit(pty);
}

TEST(a_tie_goes_to_the_first_player_under_486) {
    Pty *pty = pty_open(80, 24, "play 2 2 --rules 486 --delay 0");
    pty_press(pty, "l", "You win, 2 to 2!");
    pty_quit(pty);
}

/* The screen with each run of spaces as one. */
static const char *squeezed(const char *screen) {
    static char text[PTY_TEXT];
    char *end = text;
    for (; *screen; screen++)
        if (*screen != ' ' || screen[1] != ' ')
            *end++ = *screen;
    *end = '\0';
    return text;
}

TEST_EACH(extreme_rows_are_drawn_whole, 5) {
    /* The row, its whole line of numbers at 80 columns and at 40, and what a move leads to. */
    static const char *const cases[][4] = {
        {"7", "7", "7", "You win, 7 to 0!"},
        {"0 0 0", "0 0 0", "0 0 0", "move 3 of 3"},
        {"-4 0 9 -7", "-4 0 9 -7", "-4 0 9 -7", "move 3 of 4"},
        {"10000000000 1 2 3 4 5 6 -10000000000", "10000000000 1 ···· 6 -10000000000",
         "10000000000 ···· -10000000000", "move 3 of 8"},
        {"$(seq 5000)", "1 2 3 4 5 6 ···· 4995 4996 4997 4998 4999 5000",
         "1 2 3 ···· 4998 4999 5000", "move 3 of 5000"},
    };
    for (int small = 0; small < 2; small++) {
        Pty *pty = pty_open(small ? 40 : 80, small ? 12 : 24,
                            text_format("play %s --delay 0", cases[_i][0]).s);
        ASSERT_HAS(squeezed(pty_screen(pty)), text_format("\n %s\n", cases[_i][1 + small]).s);
        ASSERT_LACKS(pty->text, "…");
        pty_press(pty, "lt", cases[_i][3]);
        pty_quit(pty);
    }
}

TEST(hotseat_keeps_keys_apart_and_adds_a_return_leg) {
    Pty *pty = pty_open(80, 24, "hotseat 3 9 1 2 --names Ann,Bo --keys separate");
    pty_press(pty, "aa", "Bo to move.");
    ASSERT_HAS(pty_screen(pty), "move 2 of 4");
    ASSERT_HAS(pty->text, "Bo ◀");
    ASSERT_HAS(pty->text, "Bo has the keys ← and →.");
    pty_press(pty, LEFT LEFT "d" LEFT, "Bo wins, 10 to 5.");
    ASSERT_LACKS(pty_screen(pty), "+7");
    pty_press(pty, "h", "margin was +7");
    pty_press(pty, "\r", "Return leg");
    pty_press(pty, RIGHT "a" LEFT "a", "Over both legs Bo wins, 21 to 9.");
    pty_quit(pty);
}

TEST(the_demo_asks_before_it_tells) {
    Pty *pty = pty_open(80, 24, "demo 19 11 14 20 13 16");
    pty_expect(pty, "Alex moves. Which end is better?");
    ASSERT_HAS(pty_screen(pty), "R(15)   [?]");
    ASSERT_HAS(pty->text, "← L(12)");
    ASSERT_HAS(pty->text, "i=0 j=5");
    ASSERT_LACKS(pty->text, "▲");

    pty_press(pty, "r", "No, the left end is better.");
    pty_expect(pty, "19, then Lee gains 12 on piles 1 to 5: 19 - 12 = +7 best");
    pty_expect(pty, "move 1 of 6");
    pty_press(pty, PAGE_DOWN, "Alex took 19 from the left.");
    pty_press(pty, "r", "Yes, the right end is better.");

    /* The explanation outlasts the table. */
    pty_resize(pty, 40, 12);
    pty_expect(pty, "16, then Alex gains 4 on");
    pty_resize(pty, 80, 24);
    pty_press(pty, END, "L19 R16 L11 L14 L20 L13. Alex gets 50 and Lee 43");
    pty_expect(pty, "If Alex always takes the larger end, Alex gets 46");
    pty_quit(pty);
}

TEST(a_table_that_has_grown_can_be_clicked) {
    Pty *pty = pty_open(200, 55, "demo 19 11 14 20 13 16");
    pty_click(pty, "R(");
    pty_expect(pty, "D[0][4] = 15");
    pty_quit(pty);
}

/* The columns that a screen uses, by the rule under its header. */
static int width_in_use(Pty *pty) {
    int width = 0;
    for (const char *at = strstr(pty_screen(pty), "─"); starts_with(at, "─"); at += strlen("─"))
        width++;
    return width;
}

TEST(in_a_large_window_a_screen_grows_with_its_row_and_its_table) {
    Pty *pty = pty_open(240, 55, "play 3 9 1 2");
    ck_assert_int_eq(width_in_use(pty), 110);
    pty_send(pty, "t");
    ck_assert_int_eq(width_in_use(pty), 176);
    pty_send(pty, "n");
    ck_assert_int_eq(width_in_use(pty), 133);
    pty_quit(pty);

    const char *const editors[][2] = {
        {"demo 3 9 1 2", ""}, {"demo 3 9 1 2", "\t"}, {"learn table 3 9 1 2", ""}};
    for (int k = 0; k < COUNT_OF(editors); k++) {
        pty = pty_open(240, 55, editors[k][0]);
        pty_send(pty, editors[k][1]);
        ck_assert_int_lt(width_in_use(pty), 237);
        pty_send(pty, "e" PASTE("1 2 3 4 5 6 7 8") "\r");
        ck_assert_int_eq(width_in_use(pty), 237);
        pty_quit(pty);
    }
}

TEST(the_demo_steps_both_ways_plays_and_takes_a_new_row) {
    Pty *pty = pty_open(80, 24, "demo 3 9 1 2");
    pty_press(pty, PAGE_DOWN, "Alex takes 2 from the right.");
    pty_expect(pty, "2 - (-5) = +7");
    pty_press(pty, PAGE_DOWN, "<7>");
    pty_press(pty, END, "Alex wins, 11 to 4.");
    pty_press(pty, LEFT, "Lee takes the last pile");
    pty_press(pty, HOME "]", "move 3 of 4");
    pty_press(pty, "12", "Alex (greedy) against Lee (greedy)");
    pty_press(pty, "+++++ ", "Lee wins, 10 to 5.");
    pty_press(pty, "e" PASTE("[1,\r5,2]") "\r", "move 1 of 3");
    pty_press(pty, "111", "A coin decided.");
    pty_press(pty, "n", "move 1 of 6");
    pty_quit(pty);
}
