/* Quizzes: how answers are marked, and what it takes to pass. */
#include "learn/quiz.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "support/suite.h"

/* The verdict on `response` to a question about a cell of 4 20 1 2. */
static Text verdict_on(QuestionKind kind, View view, Span cell, Response response) {
    Round round;
    Note verdict = {0};
    ck_assert(round_init(&round, ROW(4, 20, 1, 2), course_rules("table"), &verdict.text));
    Step step = {.round = &round, .span = cell, .view = view, .question.kind = kind};
    marking_mark(&step, response, &verdict);
    round_free(&round);
    return verdict.text;
}

TEST(wrong_answers_are_diagnosed) {
    /* The ends of the whole row come to 4 - 19 and 2 - (-15). */
    static const struct {
        QuestionKind kind;
        View view;
        Span cell;
        Response response;
        const char *verdict;
    } cases[] = {
        {QUESTION_CELL, VIEW_MARGIN, {0, 3}, {.number = 17}, "Correct."},
        {QUESTION_CELL, VIEW_MARGIN, {0, 3}, {.number = 23}, "added instead"},
        {QUESTION_CELL, VIEW_MARGIN, {0, 3}, {.number = -15}, "took the min"},
        {QUESTION_CELL, VIEW_MARGIN, {0, 3}, {.number = 4}, "larger pile"},
        {QUESTION_CELL, VIEW_MARGIN, {0, 3}, {.number = 19}, "leaves D[1][3], not D[0][2]"},
        {QUESTION_CELL, VIEW_MARGIN, {0, 3}, {.number = 22}, "mover's total"},
        {QUESTION_CELL, VIEW_MARGIN, {0, 3}, {.number = 99}, "Work out each end"},
        {QUESTION_CELL, VIEW_PAIRS, {0, 3}, {.number = 25}, "wrong half"},
        {QUESTION_CELL, VIEW_TWO_PLY, {0, 3}, {.number = 24}, "max inside"},
        {QUESTION_END, VIEW_MARGIN, {0, 3}, {.number = END_LEFT}, "larger pile"},
        {QUESTION_CELL, VIEW_MARGIN, {0, 2}, {.number = 15}, "sign"},
        {QUESTION_SOURCES, VIEW_TWO_PLY, {0, 3}, {.cell = {0, 2}}, "remove two piles"},
        {QUESTION_SOURCES, VIEW_MARGIN, {0, 3}, {.cell = {1, 2}}, "lacks 2"},
        {QUESTION_SOURCES, VIEW_MARGIN, {0, 2}, {.cell = {1, 3}}, "not among"},
    };
    for (int k = 0; k < COUNT_OF(cases); k++)
        ASSERT_HAS(verdict_on(cases[k].kind, cases[k].view, cases[k].cell, cases[k].response).s,
                   cases[k].verdict);
}

/* The right answer, from the words and the picture, by brute force. */
static int64_t number_for(const Step *step) {
    const Row *row = &step->round->row;
    const int64_t *p = row->piles;
    const char *name = strchr(step->source->key, '.') + 1;
    const Span all = row_span(row);
    if (step->question.kind == QUESTION_CELL)
        return (step->view == VIEW_MARGIN ? oracle_margin : oracle_total)(row, step->span);

    if (strcmp(name, "ask_reach") == 0)
        return strstr(step->prose.s, "2, 3 and 1") ? 6 : 4;
    if (strcmp(name, "ask_start") == 0 || strcmp(name, "ask_single") == 0)
        return oracle_step_margin(step);
    if (strcmp(name, "ask_range") == 0)
        return row_sum(&(Row){p + step->span.i, span_length(step->span)});

    int peak = 1;
    while (peak < all.j - 1 && (p[peak] < p[peak - 1] || p[peak] < p[peak + 1]))
        peak++;
    int64_t colours = 0;
    for (int k = 0; k <= all.j; k++)
        colours += k % 2 ? -p[k] : p[k];

    const struct {
        const char *name;
        int64_t answer;
    } answers[] = {
        {"ask_lead", p[0] - oracle_margin(row, (Span){1, all.j})},
        {"ask_total", oracle_total(row, all)},
        {"ask_second", row_sum(row) - oracle_total(row, all)},
        {"ask_calls", (1 << max_int(row->count, 0)) - 1},
        {"ask_states", row->count},
        {"ask_size", row->count * (row->count + 1) / 2},
        {"ask_base", p[step->span.i]},
        {"ask_promise", abs_i64(colours)},
        {"ask_peak", p[peak]},
        {"ask_block", p[peak - 1] - p[peak] + p[peak + 1]},
    };
    for (int k = 0; k < COUNT_OF(answers); k++)
        if (strcmp(answers[k].name, name) == 0)
            return answers[k].answer;
    return oracle_margin(row, all);
}

static void answer(Quiz *quiz, bool rightly) {
    const Step *step = &quiz->step;
    const Question *question = &step->question;
    const Span span = step->span;
    const int gone = step->view == VIEW_TWO_PLY ? 2 : 1;

    if (question->kind == QUESTION_SOURCES) {
        const int left = question->found_count;
        quiz_answer(quiz, (Response){.cell = rightly ? (Span){span.i + left, span.j - gone + left}
                                                     : (Span){0, 0}});
    } else if (question->kind == QUESTION_END) {
        const bool left_is_best = oracle_loss(&step->round->row, span, END_LEFT) == 0;
        quiz_answer(quiz, (Response){.number = left_is_best == rightly ? END_LEFT : END_RIGHT});
    } else if (question->kind == QUESTION_CHOICE) {
        quiz_answer(quiz,
                    (Response){.number = rightly ? question->answer
                                                 : question->answer % question->choice_count + 1});
    } else {
        quiz_answer(quiz, (Response){.number = number_for(step) + !rightly});
    }
}

/* Misses the first `misses` questions that are put, and returns how many were put in all. */
static int sit(Quiz *quiz, int index, uint64_t seed, int misses) {
    const Syllabus syllabus = course_syllabus(index);
    int asked = 0;
    quiz_init(quiz, &syllabus, seed);
    while (quiz->phase != QUIZ_OVER) {
        if (quiz->phase == QUIZ_ASKING) {
            answer(quiz, asked >= misses);
        } else {
            asked += quiz->at + 1 == quiz->page.count;
            quiz_next(quiz);
        }
    }
    return asked;
}

TEST_EACH(a_quiz_is_passed_only_by_getting_each_question_right, COURSE_ENTRIES) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Quiz quiz;
        int asked = sit(&quiz, _i, seed, 0);
        ck_assert(quiz_is_passed(&quiz) && asked == quiz.count);
        quiz_free(&quiz);

        asked = sit(&quiz, _i, seed, 2);
        ck_assert(quiz_is_passed(&quiz) && asked == quiz.count + 2);
        quiz_free(&quiz);

        asked = sit(&quiz, _i, seed, 99);
        ck_assert(!quiz_is_passed(&quiz) && asked == MOST_TRIES * quiz.count);
        quiz_free(&quiz);
    }
}

TEST(only_one_of_the_rows_offered_is_a_trap_and_it_has_no_fixed_place) {
    int places[MOST_CHOICES] = {0};
    for (uint64_t seed = 0; seed < 30; seed++) {
        Quiz quiz;
        const Syllabus syllabus = course_syllabus(0);
        quiz_init(&quiz, &syllabus, seed);
        const Question *question = &quiz.step.question;
        places[question->answer - 1]++;

        for (int k = 0; k < question->choice_count; k++) {
            const char *digits = question->choices[k];
            ck_assert_str_ne(digits, question->choices[(k + 1) % question->choice_count]);
            const Row *row =
                ROW(digits[0] - '0', digits[2] - '0', digits[4] - '0', digits[6] - '0');
            const End larger = row->piles[0] > row->piles[3] ? END_LEFT : END_RIGHT;
            ck_assert_int_eq(oracle_loss(row, row_span(row), larger) > 0,
                             k + 1 == question->answer);
        }
        quiz_free(&quiz);
    }
    ck_assert(places[0] && places[1] && places[2]);
}

/* What a student would type in plain mode, found by sitting the same quiz here. */
static Text typed_answers(int index, uint64_t seed) {
    Quiz quiz;
    Text typed = {""};
    const Syllabus syllabus = course_syllabus(index);
    quiz_init(&quiz, &syllabus, seed);
    while (quiz.phase != QUIZ_OVER) {
        const Step *step = &quiz.step;
        const int found = step->question.found_count;
        if (step->question.kind == QUESTION_SOURCES)
            text_append(&typed, "'%d %d' ", step->span.i + found, step->span.j - 1 + found);
        else if (quiz.phase == QUIZ_ASKING)
            text_append(&typed, "%s ",
                        NUM(step->question.kind == QUESTION_CHOICE ? step->question.answer
                                                                   : number_for(step)));

        if (quiz.phase == QUIZ_ASKING)
            answer(&quiz, true);
        else
            quiz_next(&quiz);
    }
    quiz_free(&quiz);
    return typed;
}

TEST(a_lesson_is_done_when_its_quiz_is_passed_and_stays_done) {
    shell_output("mkdir -p .config/stonegame; printf 'stonegame settings 1\\nlessons: pairs\\n' "
                 ">.config/stonegame/settings");
    shell_output("stonegame learn table");
    ASSERT_HAS(shell_output("yes reveal | stonegame learn greedy --quiz"), "Not passed yet.");
    ASSERT_HAS(shell_output("stonegame stats --json"), "\"lessons\":[\"pairs\"]");

    const char *told =
        shell_output(text_format("printf '%%s\\n' left 7 %s | stonegame learn 4 --quiz --seed 5",
                                 typed_answers(3, 5).s)
                         .s);
    ASSERT_HAS(told, "That is not one of the answers.");
    ASSERT_HAS(told, "Now fill a whole table.");
    ASSERT_HAS(told, "Passed. That is the round: 4 of 4 right.");
    ASSERT_HAS(shell_output("stonegame stats --json"), "\"lessons\":[\"table\",\"pairs\"]");
}

TEST(a_fresh_row_has_a_fresh_answer) {
    const Syllabus recursion = course_syllabus(text_find(COURSE_NAMES, "recursion"));
    for (uint64_t seed = 0; seed < 40; seed++) {
        Quiz quiz;
        quiz_init(&quiz, &recursion, seed);
        const int64_t missed = quiz.step.question.answer;
        quiz_answer(&quiz, (Response){.number = missed + 1});
        for (quiz_next(&quiz); quiz.queue[quiz.current].tries == 0; quiz_next(&quiz))
            quiz_reveal(&quiz);
        ck_assert_int_eq(quiz.step.question.kind, QUESTION_NUMBER);
        ck_assert_int_ne(quiz.step.question.answer, missed);
        quiz_free(&quiz);
    }
    ASSERT_HAS(shell_output("echo 1 | stonegame learn traceback --quiz"),
               "A number is no answer here.");
}
