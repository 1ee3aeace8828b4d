#include "learn/diagnose.h"
#include "learn/quiz.h"
#include "support/oracle.h"
#include "support/suite.h"

TEST(wrong_answers_are_diagnosed) {
    Table table;
    const Row *row = ROW(4, 20, 1, 2);
    const Span all = row_span(row);
    ck_assert(table_init(&table, row, NULL)); /* the ends are 4 - 19 and 2 - (-15) */
    ck_assert_int_eq(diagnose_value(&table, VIEW_MARGIN, all, 17).s[0], 0);
    ASSERT_HAS(diagnose_value(&table, VIEW_MARGIN, all, 23).s, "added instead");
    ASSERT_HAS(diagnose_value(&table, VIEW_MARGIN, all, -15).s, "took the min");
    ASSERT_HAS(diagnose_value(&table, VIEW_MARGIN, all, 4).s, "larger pile");
    ASSERT_HAS(diagnose_value(&table, VIEW_MARGIN, all, 19).s, "leaves D[1][3], not D[0][2]");
    ASSERT_HAS(diagnose_value(&table, VIEW_MARGIN, all, 22).s, "mover's total");
    ASSERT_HAS(diagnose_value(&table, VIEW_MARGIN, all, 99).s, "Work out each end");
    ASSERT_HAS(diagnose_value(&table, VIEW_PAIRS, all, 25).s, "wrong half");
    ASSERT_HAS(diagnose_value(&table, VIEW_TWO_PLY, all, 24).s, "max inside");
    ASSERT_HAS(diagnose_end(&table, VIEW_MARGIN, all, END_LEFT).s, "larger pile");
    ASSERT_HAS(diagnose_value(&table, VIEW_MARGIN, (Span){0, 2}, 15).s, "sign");
    ASSERT_HAS(diagnose_source(VIEW_TWO_PLY, all, (Span){0, 2}).s, "remove two piles");
    ASSERT_HAS(diagnose_source(VIEW_MARGIN, all, (Span){1, 2}).s, "lacks 2");
    ASSERT_HAS(diagnose_source(VIEW_MARGIN, (Span){0, 2}, (Span){1, 3}).s, "not among");
    table_free(&table);
}

TEST(both_ends_count_on_a_tie) {
    for (int side = 0; side < 2; side++) {
        Quiz quiz;
        ck_assert(quiz_init(&quiz, ROW(5, 3, 4, 5), VIEW_MARGIN, (Span){0, 3}));
        quiz_answer_end(&quiz, side ? END_LEFT : END_RIGHT);
        ck_assert_int_eq(quiz.right, 1);
        quiz_free(&quiz);
    }
}

static void answer(Quiz *quiz, int64_t error) {
    const Row *row = &quiz->scene.row;
    const Span span = quiz->span;
    const int gone = quiz->view == VIEW_TWO_PLY ? 2 : 1;
    ck_assert_int_eq(quiz_cell(quiz, span).kind, CELL_EMPTY);
    if (quiz->queue[0] == QUESTION_END)
        quiz_answer_end(quiz, oracle_loss(row, span, END_LEFT) ? END_RIGHT : END_LEFT);
    else if (quiz->queue[0] == QUESTION_VALUE)
        quiz_answer_value(
            quiz, error + (quiz->view == VIEW_MARGIN ? oracle_margin : oracle_total)(row, span));
    else
        for (int left = 0; left <= gone; left++)
            quiz_answer_source(quiz, (Span){span.i + left, span.j - gone + left});
    ck_assert_int_eq(quiz->phase, QUIZ_ANSWERED);
}

TEST_EACH(a_missed_kind_returns_on_a_fresh_row, 3) {
    Rng rng = {7};
    for (int round = 0; round < 40; round++) {
        int64_t piles[10];
        const Row row = oracle_random_row(&rng, piles, 10);
        Quiz quiz;
        Text missed_on = {""};
        ck_assert(quiz_init(&quiz, &row, (View)_i, (Span){0, -1}));
        for (int question = 0; question < QUESTION_KINDS; question++) {
            answer(&quiz, 1);
            missed_on = text_of(SPELL(&quiz.scene.row));
            ck_assert(quiz_next(&quiz));
        }
        ck_assert(quiz.phase == QUIZ_ASKING && quiz.queue[0] == QUESTION_VALUE);
        ck_assert(strcmp(missed_on.s, SPELL(&quiz.scene.row)) != 0);
        answer(&quiz, 0);
        ck_assert(quiz_next(&quiz) && quiz.phase == QUIZ_OVER && quiz.right == 3 &&
                  quiz.asked == 4);
        quiz_free(&quiz);
    }
}
