/* The colours and the blocks, and trying moves in a review, through the real binary. */
#include "base/text.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

#define ROW_OF_TWO_PEAKS "11 17 5 3 20 13"

TEST_EACH(peaks_are_fused_by_key_or_click_in_a_game_a_demo_and_a_review, 3) {
    shell_output("printf '%s\\n' r r r | stonegame play " ROW_OF_TWO_PEAKS);
    Pty *pty = pty_open(
        80, 24, (const char *[]){"play " ROW_OF_TWO_PEAKS, "demo " ROW_OF_TWO_PEAKS, "review"}[_i]);
    pty_press(pty, "c", "● 11 + 5 + 20 = 36, ○ 17 + 3 + 13 = 33.");
    pty_press(pty, "cb" RIGHT "\r", "5 is no peak: the 17 on its left is larger.");
    pty_press(pty, LEFT "\r", "Fused: 11 - 17 + 5 = -1.");
    pty_expect(pty, "── -1 ──");

    pty_click(pty, "13\n");
    pty_expect(pty, "An end is no peak");
    pty_click(pty, "20   ");
    pty_expect(pty, "No peak is left.");
    pty_press(pty, "\177", "Pick a peak.");
    ASSERT_LACKS(pty_screen(pty), "─ -4 ─");
    ASSERT_HAS(pty->text, "─ -1 ─");
    pty_quit(pty);
}

TEST(a_fusion_lasts_until_one_of_its_piles_is_taken) {
    const char *told = shell_output(
        "printf '%s\\n' blocks 'fuse 5' 'fuse 11' 'fuse 99' 'fuse 17' 'fuse 20' l undo unfuse "
        "colours blocks l | stonegame hotseat " ROW_OF_TWO_PEAKS);
    static const char *const parts[] = {"Fusing  11 17 5 3 20 13. Type fuse",
                                        "5 is no peak",
                                        "An end is no peak",
                                        "No block has the size \"99\"",
                                        "-1 3 20 13.",
                                        "-1 -4. No peak is left.",
                                        "Fusing  17 5 -4.",
                                        "Fusing  -1 -4.",
                                        "Fusing  -1 3 20 13.",
                                        "* 11 + 5 + 20 = 36",
                                        "the choice of colour goes to the other player"};
    for (int k = 0; k < COUNT_OF(parts); k++) {
        ASSERT_HAS(told, parts[k]);
        told = strstr(told, parts[k]);
    }
}

TEST(a_review_shows_both_lines_and_tries_moves_for_both_sides) {
    Pty *pty = pty_open(80, 24, "play 3 9 1 2 --delay 0");
    pty_press(pty, "llv]",
              "Move 1, You: 3 from the left; you lose by 5. With 2 from the right, you win");
    pty_expect(pty, "Played      L3 L9 L1 L2  you lose by 7");
    pty_expect(pty, "Best        R2 L3 L9 L1  you win by 7");
    pty_expect(pty, "── -5 ──");

    pty_press(pty, "rl", "Move 2, Computer: 3 from the left; you win by 7.");
    pty_press(pty, "r", "Move 3, You: 1 from the right; you lose by 9.");
    pty_expect(pty, "Tried       R2 L3 R1     you lose by 9");
    pty_press(pty, "uuu", "move 1 of 4");
    pty_press(pty, "t", "D[0][3] = 7");
    pty_quit(pty);
    ASSERT_HAS(shell_output("stonegame stats --json"), "\"unfinished\":0,\"practice\":0,");
}

TEST(plain_mode_studies_a_game_and_works_a_demo) {
    const char *told = shell_output("printf '%s\\n' l l study 'move 1' r table undo blocks 'fuse "
                                    "9' done | stonegame play 3 9 1 2");
    ASSERT_HAS(told, "Tried  R2");
    ASSERT_HAS(told, "D[0][2] = -5");
    ASSERT_HAS(told, "Fused: 3 - 9 + 1 = -5. -5 2.");

    Pty *pty = pty_spawn(100, 40, "exec \"$STONEGAME\" demo " ROW_OF_TWO_PEAKS " --plain");
    pty_press(pty, "blocks\rfuse 20\r\r\r", "Fusing  17 5 -4.");
    pty_send(pty, "quit\r");
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_free(pty);
}

TEST(each_mistake_is_played_out_the_seat_first) {
    const char *told = shell_output("printf '%s\\n' first r l l mistakes second l l next l l l | "
                                    "stonegame play 2 1 9 3 1 --seat choose");
    static const char *const parts[] = {
        "Mistake 1 of 2. Play the row out. With best play, you win by", "first or second?",
        "Not yet: with best play, you win by 4.", "Mistake 2 of 2.",
        "Mended: that is all that best play gets. That is the round: 1 of 2 right."};
    for (int k = 0; k < COUNT_OF(parts); k++) {
        ASSERT_HAS(told, parts[k]);
        told = strstr(told, parts[k]);
    }
    ASSERT_HAS(shell_output("stonegame stats --json"), "{\"games\":1,");
}

TEST(a_long_row_that_is_folded_is_still_written_out) {
    Pty *pty = pty_open(60, 18, "play $(seq 101 120)");
    pty_expect(pty, "107 108 109 110 111 112");
    pty_quit(pty);

    pty = pty_open(60, 18, "play --level master --seed 3");
    pty_expect(pty, "move 1 of 15");
    ASSERT_LACKS(pty_screen(pty), "Piles");
    ASSERT_LACKS(pty->text, "(3)");
    pty_quit(pty);
}

TEST(the_hints_values_stay_under_the_ends_while_fusing) {
    Pty *pty = pty_open(80, 24, "hotseat --hint=ends " ROW_OF_TWO_PEAKS);
    pty_expect(pty, "← +3 best");
    pty_press(pty, "b", "FUSING");
    ASSERT_HAS(pty_screen(pty), "← +3 best");
    pty_quit(pty);
}
