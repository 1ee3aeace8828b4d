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
    const Syllabus syllabus = course_syllabus(index);
    course_build(&lesson, &syllabus, row);
    Pty *pty = pty_open(columns, rows,
                        text_format("learn %s %s", COURSE_NAMES[index], row ? SPELL(row) : "").s);
    char *first = strdup(pty_screen(pty));
    for (int k = 0; k < lesson.count; k++) {
        const Step *step = &lesson.steps[k];
        const char *screen = pty_screen(pty);
        ASSERT_HAS(screen, text_format(_("step %d of %d"), k + 1, lesson.count).s);
        ASSERT_LACKS(screen, "…");
        if (step->shows_work && picture_is_table(step->picture) && step->view == VIEW_MARGIN)
            ASSERT_HAS(screen, text_format("[%s]", NUM(oracle_step_margin(step))).s);
        pty_send(pty, PAGE_DOWN);
    }

    /* A clicker goes on through the quiz, and back out of it. */
    while (!row && !strstr(pty_screen(pty), _("Not passed yet.")) &&
           !strstr(pty_screen(pty), _("That is the end of the lecture."))) {
        ASSERT_LACKS(pty->text, "…");
        pty_send(pty, PAGE_DOWN);
    }
    ASSERT_LACKS(pty_screen(pty), "…");
    pty_send(pty, PAGE_UP);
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
    for (int pass = 0; pass < 2; pass++) {
        int64_t piles[5];
        const Row row = oracle_random_row(&rng, piles, 5);
        step_through(_i, &row, 80, 24);
    }
}

TEST(the_list_leads_to_a_lesson_and_each_lesson_to_the_next) {
    ASSERT_HAS(shell_output("stonegame learn --list"), "two-ply    A move and its reply\n");
    shell_refused("stonegame learn tabel", 2, "Did you mean table?");
    Pty *pty = pty_open(80, 24, "learn");
    pty_press(pty, "jjj\r", "LESSON · Filling the table");
    pty_press(pty, "]]]", "[-5]");
    pty_press(pty, END, "stonegame check mine.py");
    pty_press(pty, "\r", "LESSON · Reading off the moves");
    pty_press(pty, "+++++ ", "step 11 of 11");
    pty_press(pty, PAGE_DOWN PAGE_DOWN PAGE_DOWN PAGE_DOWN PAGE_DOWN PAGE_DOWN PAGE_DOWN,
              "Next: The odd and even trick");
    pty_press(pty, PAGE_DOWN, "LESSON · The odd and even trick");
    pty_press(pty, END "s", "LESSON · Two totals");
    ASSERT_LACKS(pty_escape(pty), "✓");
    pty_click(pty, "Why greed fails");
    pty_press(pty, RIGHT "l", "✗");
    pty_quit(pty);
}

TEST(a_long_row_is_cut_and_a_large_table_scrolls) {
    Pty *pty = pty_open(80, 24, "learn table $(seq 40)");
    pty_expect(pty, "up to 30 piles");
    pty_press(pty, END, "[15]");
    pty_press(pty, HOME "o", "step 1 of 28");
    pty_press(pty, "e1 5 2\r" END LEFT, "the margin is -2");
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
    pty_press(pty, "\r" DOWN "\r", "You have found");
    pty_press(pty, UP LEFT "\r", "Correct.");
    pty_press(pty, "\r-988\1779", "-989_");
    pty_press(pty, "\r\r", "Once more, on a fresh row.");
    pty_press(pty, PAGE_DOWN PAGE_DOWN PAGE_DOWN PAGE_DOWN, "round: 1 of 3 right.");
    pty_press(pty, PAGE_DOWN, "DEMO");
    pty_quit(pty);
}

TEST(a_clicker_can_cover_an_answer_and_the_tree_does_not_give_it_away) {
    Pty *pty = pty_open(60, 18, "learn recursion --quiz --seed 1");
    pty_press(pty, PAGE_DOWN PAGE_DOWN PAGE_DOWN PAGE_DOWN, "What does this call return?");
    ASSERT_HAS(pty_screen(pty), "=?");
    pty_press(pty, PAGE_DOWN, "Each answer is subtracted");
    ASSERT_LACKS(pty_screen(pty), "=?");
    pty_press(pty, PAGE_UP, "What does this call return?");
    pty_quit(pty);
}

TEST(the_learner_tries_to_escape_the_colour) {
    Pty *pty = pty_open(80, 24, "");
    pty_press(pty, "jjj\rjjjjj\r" RIGHT RIGHT, "Try to escape");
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

TEST(every_question_of_a_lesson_takes_its_answer) {
    Pty *pty = pty_open(80, 24, "learn 4");
    pty_press(pty, "]]]]]]", "by how much");
    pty_press(pty, "r", "by how much");
    pty_press(pty, "15\r", "✗");
    pty_press(pty, LEFT "4\r", "✓ Correct.");
    pty_press(pty, "c", "def margin(piles");
    pty_press(pty, LEFT, "public boolean predictTheWinner");
    pty_quit(pty);

    for (int index = 0; index < COURSE_ENTRIES; index++) {
        Lesson lesson;
        const Syllabus syllabus = course_syllabus(index);
        course_build(&lesson, &syllabus, NULL);
        for (const Step *step = lesson.steps; step < lesson.steps + lesson.count; step++) {
            const char *end = strrchr(step->prose.s, '?');
            ck_assert_msg(!end || end[1] || step->question.kind != QUESTION_NONE, "%s",
                          step->source->key);
        }
        lesson_free(&lesson);
    }
}

TEST(a_lecture_holds_the_lessons_named_and_has_a_bare_footer) {
    const char *told = shell_output("stonegame learn class");
    ASSERT_HAS(told, "That is recursion");
    ASSERT_HAS(told, "The cure is a memo");
    told = shell_output("stonegame learn class --lessons linear,3");
    ASSERT_HAS(strstr(told, "Idziaszek"), "The cure is a memo");
    ASSERT_LACKS(told, "greedy trap");
    shell_refused("stonegame learn class --lessons memo,memo", 2, "twice");
    shell_refused("stonegame learn memo --lessons table", 2, "makes a lecture");

    Pty *pty = pty_open(60, 18, "learn class");
    ASSERT_LACKS(pty_screen(pty), "step  ");
    ASSERT_LACKS(pty->text, "quit");
    ASSERT_HAS(pty->text, "PgDn next");
    pty_quit(pty);
}
