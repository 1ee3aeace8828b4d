/* Lessons and quizzes in plain mode. They use the same steps as the full screen, but print only as
 * much of each picture as a question needs. When nobody is at the terminal, a lesson is printed
 * whole without waiting. */

#include "learn/quiz.h"
#include "plain/plain.h"

enum { ROW_WIDTH = 400 };

/* What the words mean. */
enum { NEXT, BACK, ALL, CODE, QUIZ, REVEAL, LEFT, RIGHT, NUMBERS };

// clang-format off
#define ANSWER_WORDS                                                                               \
    {"left", "l", N_("Choose the left end"), LEFT, NULL},                                          \
    {"right", "r", N_("Choose the right end"), RIGHT, NULL},                                       \
    {PROMPT_NUMBERS, NULL, N_("Give a number, the number of a choice, or i and j of a cell"),      \
     NUMBERS, NULL}
// clang-format on

static const Word LESSON_WORDS[] = {
    {"next", "", N_("Step forward"), NEXT, NULL},
    {"back", "b", N_("Step back"), BACK, NULL},
    {"all", "a", N_("Tell the rest without waiting"), ALL, NULL},
    {"code", "c", N_("Show a whole solution in Python, C++ or Java"), CODE, "[python|cpp|java]"},
    {"quiz", "x", N_("Take the quiz; passing it marks the lesson as done"), QUIZ, NULL},
    ANSWER_WORDS,
    {0}};

static const Word QUIZ_WORDS[] = {
    {"reveal", NULL, N_("Show the answer"), REVEAL, NULL}, ANSWER_WORDS, {0}};

/* ---- Reading an answer ---- */

static bool is_answer(int meaning) {
    return meaning == LEFT || meaning == RIGHT || meaning == NUMBERS;
}

/* Leaves out the answers that do not fit the step's question. */
static bool is_live(const void *context, int meaning) {
    const Step *step = context;
    if (meaning == NUMBERS)
        return step->question.kind != QUESTION_NONE && !lesson_wants_end(step);
    return !is_answer(meaning) || lesson_wants_end(step);
}

/* Reads "i j" or "i,j". */
static bool read_cell(const Step *step, const char *typed, Span *cell) {
    const int last = step->round->row.count - 1;
    int64_t i = 0;
    int64_t j = 0;
    const bool is_cell = text_to_integer(text_take_word(&typed, " ,").s, 0, last, &i) &&
                         text_to_integer(typed, i, last, &j);
    *cell = (Span){(int)i, (int)j};
    return is_cell;
}

static bool read_numbers(const Step *step, const char *typed, Response *response) {
    if (step->question.kind == QUESTION_SOURCES)
        return read_cell(step, typed, &response->cell);
    if (step->question.kind == QUESTION_CHOICE)
        return text_to_integer(typed, 1, step->question.choice_count, &response->number);
    return text_to_integer(typed, INT64_MIN, INT64_MAX, &response->number);
}

/* Reads one of `words`, and sets `response` if it is an answer. Numbers must fit the question. */
static Answer read_word(const Word *words, const Step *step, Response *response) {
    for (;;) {
        const Answer answer = prompt_read((Commands){words, is_live, step});
        *response = (Response){.number = answer.meaning == LEFT ? END_LEFT : END_RIGHT};
        if (answer.meaning != NUMBERS || read_numbers(step, answer.operand, response))
            return answer;
        print_line(step->question.kind == QUESTION_SOURCES
                       ? _("Name one cell by its i and j, as in: 1 3.")
                       : _("That is not one of the answers."));
    }
}

/* ---- Printing a step ---- */

/* The cells that are known, a row of the table to a line. */
static void print_cells(const Step *step) {
    const Table *table = &step->round->table;
    const int count = table->row.count;
    for (int i = 0; i < view_count_lines(table); i++) {
        Text line = {""};
        for (Span span = {i, i}; span.j < count; span.j++) {
            const Cell cell = lesson_cell(step, span);
            const bool is_asked = step->question.kind != QUESTION_NONE &&
                                  span_equal(span, step->span) && step->picture != PICTURE_WALK;
            if ((cell.kind == CELL_NUMBER || cell.kind == CELL_PAIR) && !is_asked)
                text_append(&line, "%s%s = %s", line.s[0] ? "; " : "",
                            view_name(table, step->view, span).s, view_cell_text(cell).s);
        }
        if (line.s[0])
            print_line("%s", line.s);
    }
}

/* Prints what is needed of the picture, and then `notes`. */
static void print_picture_and_notes(const Step *step, Notes *notes) {
    const Row *row = &step->round->row;
    const bool asks = step->question.kind != QUESTION_NONE;
    const bool has_cells = picture_is_table(step->picture) || step->picture == PICTURE_WALK;
    const bool memo_is_news = step->picture == PICTURE_TREE && step->tree.memo && step->shows_work;

    if (asks && step->picture != PICTURE_NONE)
        print_line(_("Piles: %s"), row_text(row, row_span(row), ROW_WIDTH).s);
    if (memo_is_news)
        print_line(_("The memo holds:"));
    if ((asks && has_cells) || memo_is_news)
        print_cells(step);
    const Span piles = lesson_state(step).span;
    if (step->shows_work && span_length(piles) > 1)
        print_line("%s: %s", view_name(&step->round->table, step->view, step->span).s,
                   row_text(row, piles, ROW_WIDTH).s);

    for (int k = 0; k < notes->count; k++)
        notes->items[k].has_symbols = true;
    print_notes(notes);
}

/* ---- Quizzes ---- */

/* Reads until the question is answered or revealed, or the learner leaves. */
static Leaving ask(Quiz *quiz) {
    Response response;
    const Answer answer = read_word(QUIZ_WORDS, &quiz->step, &response);
    if (answer.meaning == REVEAL)
        quiz_reveal(quiz);
    else if (!answer.leaving)
        quiz_answer(quiz, response);
    return answer.leaving;
}

Leaving plain_quiz(Session *session, const Syllabus *syllabus) {
    Quiz quiz;
    quiz_init(&quiz, syllabus, session_next_seed(session));
    print_line("\n%s", _("The quiz. Type your answer, or reveal."));

    Leaving leaving = LEAVING_DONE;
    while (leaving == LEAVING_DONE) {
        Notes notes = {0};
        quiz_notes(&quiz, &notes);
        if (quiz.phase == QUIZ_OVER) {
            print_notes(&notes);
            break;
        }

        print_picture_and_notes(&quiz.step, &notes);
        if (quiz.phase == QUIZ_ASKING) {
            leaving = ask(&quiz);
        } else {
            print_line("%s", "");
            quiz_next(&quiz);
        }
    }

    if (quiz_is_passed(&quiz))
        course_finish(session, syllabus->index);
    quiz_free(&quiz);
    return leaving;
}

/* ---- Lessons ---- */

bool plain_print_solution(const char *lesson, const char *language, Text *error) {
    int choice = 0;
    if (language[0] && !choice_read(SOLUTION_NAMES, language, &choice, error))
        return false;
    if (!course_solution(lesson, choice))
        return text_fail_with(error, course_explain_no_code(lesson));
    fputs(course_solution(lesson, choice), stdout);
    return true;
}

/* The listing is printed once, where it first appears. */
static void print_step(const Lesson *lesson, int at, const Step *step, const Note *verdict,
                       bool waits) {
    Notes notes = {0};
    lesson_notes(step, verdict, &notes);
    if (step->plays_parity_game && !waits)
        notes.items[0].text =
            text_of(_("On the full screen, you can try to escape the forced colour here."));

    print_line("\n%s", text_format(_("step %d of %d"), at + 1, lesson->count).s);
    print_picture_and_notes(step, &notes);
    if (step->picture == PICTURE_PROBLEMS) {
        notes.count = 0;
        lesson_problem_notes(&notes);
        print_notes(&notes);
    }

    bool is_new = step->code != CODE_NONE;
    for (int k = 0; k < at; k++)
        is_new &= lesson->steps[k].code != step->code;
    for (const char *const *line = PSEUDOCODE[step->code]; is_new && *line; line++)
        print_line("    %s", print_without_symbols(*line).s);
}

/* Reads until something moves on from the step, and sets `verdict` if that was an answer. */
static Answer wait_at_step(Step *step, Note *verdict) {
    for (;;) {
        Response response;
        Text error;
        const Answer answer = read_word(LESSON_WORDS, step, &response);
        if (answer.meaning == CODE) {
            if (!plain_print_solution(step->chapter, answer.operand, &error))
                print_line("%s", error.s);
        } else if (answer.leaving || !is_answer(answer.meaning)) {
            return answer;
        } else if (step->plays_parity_game) {
            parity_game_try(step, (End)response.number);
            print_line("%s", print_without_symbols(step->prose.s).s);
        } else if (marking_mark(step, response, verdict) != MARK_OPEN) {
            return (Answer){.meaning = NEXT};
        }
    }
}

/* Returns the word that ended it: QUIZ if that is to follow. */
static Answer run_steps(const Lesson *lesson) {
    bool waits = prompt_is_conversation();
    Note verdict = {0};
    for (int at = 0; at < lesson->count && print_is_healthy();) {
        Step step = lesson->steps[at];
        print_step(lesson, at, &step, &verdict, waits);
        if (waits && at == 0)
            print_line(_("Press Enter for the next step, or type back, all, code, quiz or quit."));
        if (waits && at == lesson->count - 1)
            print_line(_("Next is the quiz. Pass it, and this lesson is done."));

        verdict = (Note){0};
        const Answer answer = waits ? wait_at_step(&step, &verdict) : (Answer){.meaning = ALL};
        if (answer.leaving || answer.meaning == QUIZ)
            return answer;
        waits = answer.meaning != ALL;
        at = answer.meaning == BACK ? max_int(at - 1, 0) : at + 1;
    }
    return (Answer){.meaning = waits ? QUIZ : ALL};
}

Leaving plain_lesson(Session *session, const Syllabus *syllabus, const Row *row) {
    Lesson lesson;
    course_build(&lesson, syllabus, row);

    const Row *piles = &lesson.round->row;
    const char *name = COURSE_NAMES[syllabus->index];
    print_line("%s", course_text(name, "title"));
    print_line(_("Piles: %s"), row_text(piles, row_span(piles), ROW_WIDTH).s);
    const Answer answer = run_steps(&lesson);
    lesson_free(&lesson);

    if (answer.leaving)
        return answer.leaving;
    if (answer.meaning == QUIZ)
        return plain_quiz(session, syllabus);
    print_line("\n%s", text_format(_("To take its quiz: stonegame learn %s --quiz"), name).s);
    return LEAVING_DONE;
}

void plain_list_lessons(bool with_reasons) {
    for (int k = 0; k < COURSE_ENTRIES; k++) {
        const char *name = COURSE_NAMES[k];
        print_line("%-11s%s%s", name, course_text(name, "title"),
                   course_is_core(k) ? _(" (core)") : "");
        if (with_reasons)
            print_item("", 11, course_text(name, "about"));
    }
}
