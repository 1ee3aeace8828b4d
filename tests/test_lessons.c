/* Lessons: every step, on many rows, against brute force. */
#include "learn/course.h"

#include "learn/quiz.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "support/suite.h"

static void check_trace(const Step *step) {
    const Row *row = &step->round->row;
    const TablePicture *table = &step->table;
    const Span span = table->trace->order[table->filled - 1];
    const Cell cell = trace_cell(table->trace, span, table->filled);
    Step at_cell = *step;
    at_cell.span = span;
    const int64_t margin = oracle_step_margin(&at_cell);
    const int64_t total = step->view == VIEW_MARGIN ? 0 : oracle_total(row, span);
    REQUIRE(cell.value == (step->view == VIEW_MARGIN ? margin : total) &&
                (step->view != VIEW_PAIRS || cell.other == total - margin),
            "%s on %s", step->source->key, SPELL(row));
}

static void check_step(const Step *step) {
    const Row *row = &step->round->row;
    REQUIRE(step->prose.s[0] && !strpbrk(step->prose.s, "{|}"), "%s", step->prose.s);
    const bool is_table = picture_is_table(step->picture);
    if (is_table && step->table.marks_errors) { /* a mistake is only shown where it goes wrong */
        REQUIRE(step->table.trace->cells[0][view_start(&step->round->table).j].value !=
                    (step->view == VIEW_MARGIN ? oracle_lead(step->round->rules, row, 1)
                                               : oracle_total(row, row_span(row))),
                "%s", SPELL(row));
    } else if (is_table && step->table.filled > 0) {
        check_trace(step);
    }
    if (step->picture == PICTURE_TREE && step->tree.memo) {
        const Call *call = &step->tree.calls->calls[step->tree.current];
        const Cell cell = lesson_cell(step, call->span);
        REQUIRE((cell.kind == CELL_NUMBER) == (call->closed <= step->tree.moment), "%s",
                SPELL(row));
    }
    if (step->picture == PICTURE_TREE) {
        const Call *call = &step->tree.calls->calls[step->tree.current];
        REQUIRE(call->value == oracle_margin(row, call->span), "%s", SPELL(row));
    }
    if (step->picture == PICTURE_WALK && span_length(step->span) > 0)
        REQUIRE(oracle_loss(row, step->span, (End)step->game.moves[step->game.made]) == 0, "%s",
                SPELL(row));
    if (step->picture == PICTURE_BLOCKS) {
        const Row blocks = picture_blocks_row(&step->blocks);
        REQUIRE(oracle_margin(&blocks, row_span(&blocks)) == oracle_margin(row, row_span(row)),
                "%s", SPELL(row));
    }
}

static void check_lesson(int index, const Row *row, bool *shown) {
    Lesson lesson;
    const Syllabus syllabus = course_syllabus(index);
    course_build(&lesson, &syllabus, row);
    for (int k = 0; k < lesson.count; k++) {
        check_step(&lesson.steps[k]);
        shown[lesson.steps[k].source - PROSE] = true;
    }
    const Row *used = &lesson.round->row;
    const int64_t margin = oracle_lead(lesson.round->rules, used, 1);
    const int64_t first = lesson.round->rules == RULES_VII
                              ? strategy_best_totals(&lesson.round->table).first
                              : (row_sum(used) + margin) / 2;
    const Step *last = &lesson.steps[lesson.count - 1];
    REQUIRE(lesson.count < 130, "%s has %d steps", COURSE_NAMES[index], lesson.count);
    REQUIRE(!last->command == (index == COURSE_LECTURE), "%s", COURSE_NAMES[index]);
    ASSERT_HAS(last[last->command ? -1 : 0].prose.s,
               text_format("margin is %s: the first player gets %s and the second %s.", NUM(margin),
                           NUM(first), NUM(first - margin))
                   .s);
    lesson_free(&lesson);
}

static void note_traps(const Step *step, bool *shown) {
    for (const Prose *prose = PROSE; prose->key; prose++)
        for (int k = 0; k < step->question.trap_count; k++)
            shown[prose - PROSE] |= strcmp(prose->text, step->question.traps[k].why.s) == 0;
}

/* With an index of -1, the demo's quiz. */
static void note_quiz(int index, uint64_t seed, bool *shown) {
    Quiz quiz;
    const Syllabus syllabus = course_syllabus(index);
    if (index < 0)
        quiz_init_on_row(&quiz, ROW(3, 9, 1));
    else
        quiz_init(&quiz, &syllabus, seed);
    while (quiz.phase != QUIZ_OVER) {
        check_step(&quiz.step);
        shown[quiz.step.source - PROSE] = true;
        note_traps(&quiz.step, shown);
        if (quiz.phase == QUIZ_ASKING)
            quiz_reveal(&quiz);
        else
            quiz_next(&quiz);
    }
    ck_assert(!quiz_is_passed(&quiz));
    quiz_free(&quiz);
}

TEST(every_step_agrees_with_brute_force_and_every_sentence_is_used) {
    static const char *const not_steps[] = {"title",  "about",     "motto",     "cost",
                                            "result", "elsewhere", "returning", "skipping",
                                            "trying", "caught",    NULL};
    bool shown[1024] = {0};
    Rng rng = {6};
    for (int index = 0; index < COURSE_ENTRIES; index++) {
        check_lesson(index, NULL, shown);
        for (int pass = 0; pass < 60; pass++) {
            int64_t piles[9];
            const Row row = oracle_random_row(&rng, piles, 9);
            check_lesson(index, &row, shown);
        }
    }
    for (int index = 0; index < COURSE_LESSONS; index++)
        for (uint64_t seed = 0; seed < 6; seed++)
            note_quiz(index, seed, shown);
    note_quiz(-1, 0, shown);
    for (const Prose *prose = PROSE; prose->key; prose++)
        ck_assert_msg(shown[prose - PROSE] ||
                          text_find(not_steps, strchr(prose->key, '.') + 1) >= 0,
                      "%s is never shown", prose->key);
}

static Text said(const char *lesson_name, const Row *row, const char *key) {
    Lesson lesson;
    Text prose = {""};
    const Syllabus syllabus = course_syllabus(text_find(COURSE_NAMES, lesson_name));
    course_build(&lesson, &syllabus, row);
    for (int k = 0; k < lesson.count; k++)
        if (lesson.steps[k].source == prose_find(lesson_name, key))
            prose = lesson.steps[k].prose;
    lesson_free(&lesson);
    return prose;
}

TEST(the_known_figures_come_out) {
    ASSERT_HAS(said("memo", NULL, "growth").s,
               "12 piles, plain recursion makes 4,095 calls, while the memo has 78");
    ASSERT_HAS(said("table", ROW(1, 5, 2), "slip").s, "as 1, not -2");
    ASSERT_HAS(said("table", ROW(4, 4), "wrong_order").s, "Now take the row 1 5 2.");
    ASSERT_HAS(said("table", ROW(4, 4), "sum").s, "Back to 4 4.");
    ASSERT_HAS(said("two-ply", ROW(5, 3, 4, 5), "slip").s, "claims 10, though best play gets 9");
    ASSERT_HAS(said("parity", NULL, "promises").s, "lead of only 1");
    ASSERT_HAS(said("parity", NULL, "not_best").s, "leads by 3");
    ASSERT_HAS(said("greedy", ROW(4, 3, 2, 1), "no_trap").s, "3 9 1 2 has one");
}

TEST(nobody_escapes_the_forced_colour) {
    Lesson lesson;
    const Syllabus syllabus = course_syllabus(text_find(COURSE_NAMES, "parity"));
    course_build(&lesson, &syllabus, ROW(1, 20, 4, 80, 2, 40));
    const Step *start = lesson.steps;
    while (!start->plays_parity_game)
        start++;
    for (int replies = 0; replies < 8; replies++) {
        Step step = *start;
        for (int move = 0; move < 3; move++)
            parity_game_try(&step, replies >> move & 1 ? END_LEFT : END_RIGHT);
        ck_assert_int_eq(position_after(step.round, step.game.moves, 6).scores[SEAT_SECOND], 7);
        ASSERT_HAS(step.prose.s, "No escape");
    }
    lesson_free(&lesson);
}

TEST(steps_that_repeat_are_folded) {
    int64_t piles[LESSON_LIMIT];
    for (int k = 0; k < LESSON_LIMIT; k++)
        piles[k] = k * 7 % 11;
    for (int index = 0; index < COURSE_LESSONS; index++) {
        Lesson lesson;
        const Syllabus syllabus = course_syllabus(index);
        course_build(&lesson, &syllabus, &(Row){piles, LESSON_LIMIT});
        ck_assert_msg(lesson.count <= (course_limit(index) < LESSON_LIMIT ? 45 : 80),
                      "%s has %d steps", COURSE_NAMES[index], lesson.count);
        lesson_free(&lesson);
    }
}

TEST(the_lecture_fits_a_class_and_has_the_textbooks_terms) {
    static const char *const terms[] = {"the state",
                                        "the recurrence",
                                        "base case",
                                        "overlapping subproblems",
                                        "optimal substructure",
                                        "interval DP",
                                        "minimax",
                                        "time complexity",
                                        "space complexity",
                                        "Matrix-chain",
                                        "palindromic",
                                        "likely mistake",
                                        "Rows from the top do not work"};
    static const char *const chinese[] = {"区间 DP",    "状态转移方程", "重叠子问题",
                                          "最优子结构", "时间复杂度",   "博弈"};
    const char *told = shell_output("stonegame learn class | tr '\\n' ' '");
    ck_assert_int_le(count_of(told, " of 5"), 55);
    ck_assert_int_ge(count_of(told, " of 5"), 45);
    for (int k = 0; k < COUNT_OF(terms); k++)
        ASSERT_HAS(told, terms[k]);

    told = shell_output("LANG=C.UTF-8 stonegame learn class --lang zh | tr -d '\\n'");
    for (int k = 0; k < COUNT_OF(chinese); k++)
        ASSERT_HAS(told, chinese[k]);
}
