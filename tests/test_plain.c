#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

TEST(a_game_is_told_in_whole_lines) {
    const char *out = shell_output(
        "printf 'lfet\\nredo\\nL\\nundo\\nredo\\nu\\nhint\\nright\\r\\nl\\nquit\\nnew\\n' | "
        "stonegame play 3 9 1 2");
    ASSERT_HAS(out, "There is no command \"lfet\".\nCommands:\n  left, l");
    ASSERT_HAS(out, "\"redo\" does not apply");
    ASSERT_HAS(out, "You took 3 from the left.\nThe computer took 9 from the left.\nScore: You 3, "
                    "Computer 9.\nPiles: 1 2\n");
    ASSERT_HAS(out, "left -5 loses   right +7 best");
    ASSERT_HAS(out, "You win, 11 to 4! (with help)");
    ASSERT_LACKS(out, "easy");
    ASSERT_LACKS(out, "\033");
}

TEST(the_end_leads_to_review_mistakes_and_retry) {
    const char *out = shell_output(
        "printf '1\\nl\\nr\\nreview\\nmistakes\\nr\\nl\\nrematch\\nl\\nr\\nretry\\nr\\nl\\n' "
        "| stonegame play 3 9 1 2 --seat choose");
    ASSERT_HAS(out, "accuracy 67% (2 of 3). Mistakes: 1.");
    ASSERT_HAS(out, "1 of 1 right");
    ASSERT_HAS(out, "You win, 11 to 4! Practice is not counted.");
    ASSERT_HAS(shell_output("stonegame review"), "No move changed the result.");
    shell_output("printf 'l\\nu\\n' | stonegame play 2 1");
    ASSERT_HAS(shell_output("stonegame review --json"),
               "[2,1]"); /* undo did not erase the result */
}

TEST(a_warning_holds_a_move_back_once) {
    const char *out = shell_output("printf 'l\\nl\\n' | stonegame play 3 9 1 2 --warn");
    ASSERT_HAS(out, "throws away the win; you lose by 5.\nLook ahead  The 3 on the left opens the "
                    "way to the 9");
    ASSERT_HAS(out, "Type it again to play it anyway.\nYou took 3");
}

TEST(the_margin_that_auto_shows_is_no_help) {
    const char *won =
        shell_output("printf '%s\\n' l r l | stonegame play --seed 1 --opponent greedy");
    ASSERT_HAS(won, "Margin");
    ASSERT_LACKS(won, "with help");
    ASSERT_HAS(
        shell_output("printf '%s\\n' l r l | stonegame play --seed 1 --opponent greedy --hint"),
        "(with help)");
}

TEST(hotseat_plays_both_legs_across_a_resume) {
    shell_output(
        "printf 'l\\nl\\nr\\nl\\nreturn\\nr\\n' | stonegame hotseat 3 9 1 2 --names 'Ann,%n'");
    ASSERT_HAS(shell_output("printf 'l\\nl\\nl\\n' | stonegame resume"),
               "Over both legs %n wins, 21 to 9.");
}

TEST(narration_is_printed_whole_into_a_pipe) {
    ASSERT_HAS(shell_output("stonegame demo 3 9 1 2 --players parity,lookahead"),
               "Alex wins, 11 to 4.");
    ASSERT_HAS(shell_output("stonegame learn class"), "the first player gets 11 and the second 4.");
    ASSERT_HAS(shell_output("stonegame learn"), "traceback");
    ASSERT_HAS(shell_output("stonegame"), "Your move.");
    shell_refused("stonegame review", 1, "no finished game");
}

TEST(puzzles_are_played_in_lines) {
    const char *out =
        shell_output("printf '2\\nagain\\n1\\nnext\\nl\\n' | stonegame puzzle --daily 2026-12-25");
    ASSERT_HAS(out, "Missed. With best play, you lose by 5.\nCounting  Fusing");
    ASSERT_HAS(out, "Solved.");
    ASSERT_HAS(out, "Puzzle 1\n");
}

TEST(a_person_at_a_terminal_sets_the_pace) {
    Pty *pty = pty_spawn(100, 40, "exec \"$STONEGAME\" demo 3 9 1 2 --plain");
    pty_expect(pty, "Press Enter");
    ASSERT_LACKS(pty->text, "Lee takes");
    pty_press(pty, "l\r", "No, the right end is better.");
    pty_press(pty, "\r\r", "Lee takes 3");
    pty_press(pty, "all\r", "Alex wins");
    ck_assert_int_eq(pty_wait(pty), 0);
    ASSERT_LACKS(pty->log, "\033");
    pty_free(pty);
}

TEST(rare_positions_have_their_own_words) {
    static const char *const cases[][2] = {
        {"stonegame hotseat 1 2 2 --hint why", "Player 1 finishes 1 ahead"},
        {"stonegame play 2 2 --rules 486 --hint", "you finish level"},
        {"stonegame play --seat second --rules 877", "dealt for the first seat"},
        {"yes l | head -n 2 | stonegame hotseat 2 2 >log; printf 'return\\nl\\nl\\n' | stonegame "
         "resume .local/share/stonegame/games/$(ls -t .local/share/stonegame/games | head -n 1) "
         ">log; stonegame review",
         "Over both legs it is a draw, 4 each."},
        {"stonegame review", "every move was forced or tied"},
        {"stonegame learn parity", "On the full screen"},
        {"stonegame solve -- [1,2] [3]", "\n\nThe first player wins by 3."},
        {"printf '[1,2]\\n3 4\\n' | stonegame solve 2>&1", "outside the brackets were not read"},
    };
    for (int k = 0; k < COUNT_OF(cases); k++)
        ASSERT_HAS(shell_output(cases[k][0]), cases[k][1]);
}

TEST(the_menu_reaches_everything) {
    const char *told = shell_output(
        "printf '%s\\n' l menu 'set opponent greedy' 'set seat nowhere' 'play 3 9 1 2' r l menu "
        "games "
        "'games 1' done continue menu 'hotseat [2,9]' menu 'demo 1 5 2' learn 'learn memo 4 1' "
        "puzzle "
        "menu "
        "daily menu run menu 'daily run' menu path menu stats set 'play 1o' 'set language zh' quit "
        "play | stonegame --plain --seed 1");
    static const char *const parts[] = {"This is the menu.",
                                        "opponent: greedy (perfect,",
                                        "first, second, choose",
                                        "You win, 11 to 4!",
                                        "won 11 to 4, 4 piles, greedy",
                                        "You: accuracy 100%",
                                        "Piles: 13 18 9 9",
                                        "Player 1 to move.",
                                        "Lee wins, 5 to 3.",
                                        "two-ply",
                                        "Piles: 4 1",
                                        "Puzzle 1",
                                        "Daily puzzle",
                                        "Run - easy",
                                        "Daily run",
                                        "easy - tutorial",
                                        "Lessons done: 0 of 13.",
                                        "pace: 700",
                                        "\"1o\" is not a number",
                                        "这里是菜单"};
    for (int k = 0; k < COUNT_OF(parts); k++) {
        ASSERT_HAS(told, parts[k]);
        told = strstr(told, parts[k]);
    }
    ASSERT_LACKS(told, "20");
}

TEST(the_menu_says_when_piles_were_not_read) {
    ASSERT_HAS(shell_output("printf 'menu\\nplay [3,9] 1 2 7 4\\n' | stonegame --plain"),
               "Numbers outside the brackets were not read.");
}
