#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

TEST(review_explains_retries_and_plays_on) {
    Pty *pty = pty_open(80, 24, "play 3 9 1 2 --delay 0");
    pty_press(pty, "llv", "accuracy 0% (0 of 2). Mistakes: 2.");
    pty_expect(pty, "Move 1 changed the result");
    pty_press(pty, "]", "3 - 9 + 1 = -5");
    pty_press(pty, "]", "1 from the left; you lose by 7.");
    pty_press(pty, "x", "Mistake 1 of 2");
    ASSERT_LACKS(pty_screen(pty), "=");
    pty_press(pty, "rl", "Mended");
    pty_press(pty, "\rl", "1 of 2");
    pty_escape(pty);
    pty_press(pty, HOME "prl", "You win, 11 to 4! Practice is not counted.");
    pty_escape(pty);
    pty_press(pty, "e" END " 5\r", "move 1 of 5");
    pty_quit(pty);
    ASSERT_HAS(shell_output("stonegame stats --json"), "{\"games\":1,\"wins\":0,");
}

TEST(both_hotseat_players_are_reviewed) {
    shell_output("printf 'l\\nr\\nl\\nl\\n' | stonegame hotseat 3 9 1 2 --names Ann,Bo");
    Pty *pty = pty_open(60, 18, "review");
    pty_expect(pty, "Ann: accuracy 50%");
    pty_expect(pty, "Bo: accuracy 0%");
    pty_press(pty, "x" PAGE_DOWN, "Mistake 2 of 2");
    pty_expect(
        pty, "Play the row out. With best play, you win"); /* Bo's turn, now against the computer */
    pty_quit(pty);
}

TEST(a_warning_needs_another_key_to_overrule) {
    Pty *pty = pty_open(80, 24, "play 3 9 1 2 --delay 0 --warn");
    pty_press(pty, "ll", "throws away the win");
    ASSERT_HAS(pty_escape(pty), "move 1 of 4");
    pty_press(pty, "l\rr", "The computer wins, 10 to 5. (with help)");
    pty_quit(pty);
}

TEST(a_game_comes_back_with_its_undo_history) {
    Pty *pty = pty_open(80, 24, "hotseat 3 9 1 2 7 --names Ann,Bo");
    pty_send(pty, "lrlu");
    pty_quit(pty);
    pty = pty_open(80, 24, "");
    pty_press(pty, "k\r", "Ann to move.");
    pty_press(pty, "U", "Ann took 9 from the left.");
    pty_press(pty, "n", "kept in Past games");
    pty_escape(pty);
    pty_open_more(pty, "Past games");
    pty_expect(pty, "unfinished 12 to 7");
    pty_press(pty, "\rll", "game over");
    ASSERT_HAS(pty_escape(pty), "won 14 to 8");
    pty_press(pty, "\r", "REVIEW");
    pty_quit(pty);
}

TEST(the_menu_remembers_its_own_changes_but_no_option) {
    Pty *pty = pty_open(80, 24, "--opponent greedy");
    pty_press(pty, RIGHT "j\rAnn,Bo", "Bo");
    pty_escape(pty);
    pty_open_more(pty, "Settings");
    pty_press(pty, "jj" RIGHT, "1.2 s");
    pty_quit(pty);
    ASSERT_HAS(shell_output("stonegame play"), "You against the computer - medium\n");
    ASSERT_HAS(shell_output("stonegame hotseat"), "Ann to move.");
    ASSERT_HAS(shell_output("stonegame demo"), "Alex (perfect)");
    ASSERT_HAS(shell_output("stonegame demo --names X,Y"), "X (perfect)");
    ASSERT_HAS(shell_output("cat .config/stonegame/settings"), "pace: 1200\n");
}

TEST(puzzles_lead_on_and_show_in_the_statistics) {
    shell_output("for k in l r; do printf \"$k\\nl\\n\" | stonegame play 3 9 1 2; done; echo junk "
                 ">.local/share/stonegame/games/z");
    Pty *pty = pty_open(80, 24, "puzzle --daily=2026-12-25 --seed 1 --delay 0");
    pty_press(pty, "2", "Missed.");
    pty_expect(pty, "Daily streak: 0");
    pty_press(pty, "m1", "Solved.");
    pty_press(pty, "\r", "only one end wins");
    pty_expect(pty, "Puzzle 1");
    pty_press(pty, "l", "Move 1, You: 3 from the left; you lose by 2.");
    pty_expect(pty, "opens the way to the 4"); /* the row is 3 4 3 6 */
    pty_escape(pty);
    pty_open_more(pty, "Statistics");
    pty_press(pty, PAGE_DOWN, "oldest first: 0% 100%");
    pty_expect(pty, "Puzzles solved: 0 of 2. Daily streak: 0 (best 0).");
    pty_escape(pty);
    pty_open_more(pty, "Past games");
    pty_expect(pty, "damaged");
    pty_press(pty, "\r", "Line 1");
    pty_quit(pty);
}

TEST(the_screen_says_once_that_it_cannot_save) {
    shell_output("touch .local");
    Pty *pty = pty_open(80, 24, "play 3 9 1 2 --delay 0");
    pty_press(pty, "r", "Cannot save");
    pty_press(pty, "l", "You win");
    ASSERT_LACKS(pty_screen(pty), "Cannot save");
    pty_quit(pty);
}

TEST(a_fresh_menu_says_what_is_not_there_yet) {
    Pty *pty = pty_open(40, 12, "");
    ASSERT_LACKS(pty_screen(pty), "Continue");
    pty_press(pty, "jjjjj\r\r", "There are no past games yet.");
    pty_escape(pty);
    pty_press(pty, "k\rjj\r", "row 1, lives 3");
    pty_escape(pty);
    pty_escape(pty);
    pty_press(pty, "\tjjjj\r", "Leave it empty");
    pty_press(pty, "\r", "dealt");
    pty_quit(pty);
}

TEST(a_row_puzzle_is_won_on_screen_and_in_lines) {
    const char *make = "printf 'stonegame record 1\\nmode: puzzle\\npuzzle: win\\npiles: 31 99 11 "
                       "22\\nmoves:\\nend\\n' >puzzle";
    shell_output(make);
    ASSERT_HAS(shell_output("printf 'r\\n\\nl\\n' | stonegame resume puzzle"),
               "Solved. You win, 121 to 42!");
    shell_output(make);
    Pty *pty = pty_open(80, 24, "resume puzzle --delay 60000");
    pty_click(pty, "22");
    pty_expect(pty, "The computer is choosing.");
    pty_send(pty, "ll");
    ASSERT_HAS(pty_screen(pty), "The computer took 31 from the left. Your move.");
    pty_press(pty, "l \t", "D[0][3] = 79");
    pty_quit(pty);
}

TEST(a_review_plays_by_itself_and_takes_clicks) {
    shell_output("printf 'l\\nl\\n' | stonegame play 31 99 11 22");
    Pty *pty = pty_open(80, 24, "review");
    pty_press(pty, "+++++ ", "the end");
    pty_press(pty, "\t", "D[0][3]");
    pty_send(pty, "\t" HOME);
    pty_click(pty, "22\n");
    pty_expect(pty, "22 from the right; you win by 79.");
    pty_quit(pty);
}

TEST(past_games_fit_a_projector) {
    shell_output("echo l | stonegame play --seed 1 --hint");
    Pty *pty = pty_open(60, 18, "");
    pty_open_more(pty, "Past games");
    pty_expect(pty, "easy · with help");
    pty_quit(pty);
}
