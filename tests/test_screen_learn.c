#include <stdlib.h>

#include "base/lang.h"
#include "learn/course.h"
#include "support/oracle.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

/* The screen must have room for all of each step, and show the value of its cell. */
static void step_through(int index, const Row *row, int columns, int rows) {
    Lesson lesson;
    ck_assert(course_build(&lesson, index, row));
    Pty *pty = pty_open(columns, rows,
                        text_format("learn %s %s", COURSE_NAMES[index], row ? SPELL(row) : "").s);
    char *first = strdup(pty_screen(pty));
    for (int k = 0; k < lesson.count; k++) {
        const Step *step = &lesson.steps[k];
        const char *screen = pty_screen(pty);
        ASSERT_HAS(screen, text_format(_("step %d of %d"), k + 1, lesson.count).s);
        ASSERT_LACKS(screen, "…");
        if (step->shows_work && picture_is_table(step->picture) && step->view == VIEW_MARGIN)
            ASSERT_HAS(screen,
                       text_format("[%s]", NUM(oracle_margin(&step->scene->row, step->span))).s);
        pty_send(pty, PAGE_DOWN);
    }
    for (int k = 1; k < lesson.count; k++)
        pty_send(pty, PAGE_UP);
    ASSERT_HAS(pty_screen(pty), first);
    free(first);
    pty_quit(pty);
    lesson_free(&lesson);
}

TEST_EACH(each_lesson_fits_from_end_to_end, COURSE_ENTRIES) {
    step_through(_i, NULL, 80, 24);
    step_through(_i, NULL, 60, 18);
    setenv("LANGUAGE", "zh", 1);
    ck_assert(lang_set(LANGUAGE_AUTO));
    step_through(_i, NULL, 80, 24);
    step_through(_i, NULL, 60, 18);
    unsetenv("LANGUAGE");
    ck_assert(lang_set(LANGUAGE_AUTO));
    step_through(_i, ROW(7), 80, 24);
    Rng rng = {(uint64_t)_i};
    for (int round = 0; round < 2; round++) {
        int64_t piles[5];
        const Row row = oracle_random_row(&rng, piles, 5);
        step_through(_i, &row, 80, 24);
    }
}

TEST(the_list_leads_to_a_lesson_and_each_lesson_to_the_next) {
    ASSERT_HAS(shell_output("stonegame learn --list"), "two-ply    A move and its reply\n");
    shell_refused("stonegame learn tabel", 2, "Did you mean table?");
    Pty *pty = pty_open(80, 24, "learn");
    pty_press(pty, "jjj\r", "LESSON 4 of 10");
    pty_press(pty, "]]]", "[-5]");
    pty_press(pty, END, "Next: Reading off the moves.");
    pty_press(pty, "\r", "LESSON 5 of 10");
    pty_press(pty, "+++++ ", "Next: Two totals");
    ASSERT_HAS(pty_escape(pty), "✓ 4");
    pty_click(pty, "Why greed fails");
    pty_press(pty, RIGHT "l", "✗");
    pty_quit(pty);
}

TEST(a_long_row_is_cut_and_a_large_table_scrolls) {
    Pty *pty = pty_open(80, 24, "learn table $(seq 40)");
    pty_expect(pty, "up to 30 piles");
    pty_press(pty, END, "[15]");
    pty_press(pty, HOME "o", "step 1 of 26");
    pty_press(pty, "e1 5 2\r" END, "the margin is -2");
    pty_quit(pty);
}

TEST(exploring_marks_changes_and_plays_from_a_cell) {
    Pty *pty = pty_open(80, 24, "learn traceback 3 9 1 2 --delay 0");
    pty_click(pty, "(8)");
    pty_expect(pty, "D[1][3] = 8");
    pty_press(pty, UP, "2 - (-5) = +7");
    pty_press(pty, "+", "[8]*");
    ASSERT_HAS(pty_screen(pty), "(-5)  ");
    pty_press(pty, LEFT "pl", "The computer took 9");
    pty_press(pty, "\t", "D[2][2] = 1");
    pty_press(pty, "\tl", "game over");
    pty_escape(pty);
    ASSERT_HAS(pty_escape(pty), "[7]");
    pty_quit(pty);
}

TEST(the_quiz_hides_its_answers_and_names_the_slip) {
    Pty *pty = pty_open(80, 24, "demo 3 9 1 2");
    pty_press(pty, "x", "Which end is best?");
    ASSERT_LACKS(pty_screen(pty), "7");
    pty_press(pty, "l", "You took the larger pile");
    pty_press(pty, "\r" DOWN "\r", "1 to go");
    pty_press(pty, UP LEFT "\r", "Correct.");
    pty_press(pty, "\r-988\1779", "-989_");
    pty_press(pty, "\r\r", "Once more, on a fresh row.");
    pty_press(pty, PAGE_DOWN PAGE_DOWN PAGE_DOWN PAGE_DOWN, "1 of 5 right.");
    pty_press(pty, PAGE_DOWN, "DEMO");
    pty_quit(pty);
}

TEST(the_learner_tries_to_escape_the_colour) {
    Pty *pty = pty_open(80, 24, "");
    pty_press(pty, "jjjj\rjjjjjjj\r" RIGHT RIGHT, "Try to escape");
    pty_press(pty, "lrl", "No escape");
    pty_press(pty, "r", "Try to escape");
    pty_press(pty, END " ", "1x · step 1 of");
    pty_quit(pty);
}

TEST(each_view_of_the_table_explains_its_cells) {
    Pty *pty = pty_open(80, 24, "learn pairs");
    pty_press(pty, "\t", "the mover collects 12 and the other player 4");
    pty_send(pty, "\t" END "\re5 3 4 5\r");
    pty_screen(pty); /* a key that came with the Enter would be part of a paste */
    pty_press(pty, "\t", "F[0][3]: on 5 3 4 5 the first player collects 9");
    pty_press(pty, LEFT, "F[0][2] is not needed");
    pty_press(pty, DOWN DOWN DOWN, "F[3][3]");
    pty_press(pty, "e" PASTE("3\r1\r5\r2") "\r", "Here, put the row in [ ].");
    pty_press(pty, "\025[1,5,2] [7] 石\177\r", "There are 2 rows");
    pty_expect(pty, "on 1 5 2 the first player collects 3");
    pty_quit(pty);
}
