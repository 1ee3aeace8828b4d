/* A quiz. Its questions wait in a queue, and one that is missed goes to the back. The current
 * one is built as a tiny lesson, in which steps ask and answer in turn; most have one such pair,
 * and a question of several parts has more. */
#include "learn/quiz.h"

#include "learn/lessons/common.h"

enum {
    LARGEST_PILE = 9,
    FEWEST_GIVEN_PILES = 3, /* of a row that the caller gives */
    MOST_GIVEN_PILES = 6,
    MOST_DEALS = 50, /* in search of a row with another answer */
};

/* Shuffles the piles 1 to 9 until the first few suit the question. Piles that all differ can be
 * named by their size. */
static const Round *deal_row(Script *script, const QuestionMaker *maker) {
    int64_t piles[LARGEST_PILE];
    for (int k = 0; k < LARGEST_PILE; k++)
        piles[k] = k + 1;

    for (;;) {
        for (int k = LARGEST_PILE - 1; k > 0; k--) {
            const int64_t other = rng_between(&script->rng, 0, k);
            const int64_t pile = piles[k];
            piles[k] = piles[other];
            piles[other] = pile;
        }

        const Round *round = script_round(script, &(Row){piles, maker->piles});
        if (!maker->suits || maker->suits(round))
            return round;
    }
}

/* Shows the table as the maker's method fills it, all but the corner, and asks about that cell. */
static void ask_corner(Script *script, const Round *round, const QuestionMaker *maker) {
    static const char *const names[] = {[QUESTION_END] = "ask_end",
                                        [QUESTION_CELL] = "ask_cell",
                                        [QUESTION_SOURCES] = "ask_sources"};
    const TableTrace *trace = script_trace(script, round, maker->method);
    fill_begin(script, round, trace, trace->count - 1);
    if (maker->method == METHOD_ROLLING)
        script->step.picture = PICTURE_ROLLING;
    ask_next_cell(script, maker->corner, names[maker->corner]);
}

static void turn_to(Quiz *quiz, int at) {
    quiz->at = at;
    quiz->step = quiz->page.steps[at];
    quiz->phase = quiz->step.question.kind == QUESTION_NONE ? QUIZ_ANSWERED : QUIZ_ASKING;
}

/* Asks the current question, on a random row if `row` is NULL. */
static void ask(Quiz *quiz, const Row *row) {
    const QuestionMaker *maker = quiz->queue[quiz->current].maker;
    const char *chapter = quiz->queue[quiz->current].chapter;
    lesson_free(&quiz->page);
    Script script = {.lesson = &quiz->page,
                     .rng = {rng_next(&quiz->rng)},
                     .step.chapter = chapter,
                     .is_lecture = quiz->is_lecture,
                     .is_quiz = true,
                     .rules = course_rules(chapter)};
    const Round *round = row ? script_round(&script, row) : deal_row(&script, maker);
    if (maker->fewest_piles > 0) {
        const int count = (int)rng_between(&script.rng, maker->fewest_piles, maker->piles);
        round = script_round(&script, &(Row){round->row.piles, count});
    }
    quiz->page.round = round;

    script_begin(&script, round, maker->picture);
    if (maker->picture == PICTURE_INTERVAL)
        script.step.span = maker->span;
    if (maker->make)
        maker->make(&script, round);
    if (maker->choice)
        ask_choice(&script, maker->choice);
    if (maker->corner != QUESTION_NONE)
        ask_corner(&script, round, maker);

    quiz->missed = quiz->revealed = false;
    turn_to(quiz, 0);
}

static void start(Quiz *quiz, const Row *row) {
    quiz->queued = quiz->count;
    quiz->current = quiz->right = 0;
    ask(quiz, row);
}

static void add_questions(Quiz *quiz, const QuestionMaker *makers, const char *chapter, int most) {
    for (int k = 0; k < most && makers[k].piles > 0; k++)
        quiz->queue[quiz->count++] = (Pending){.maker = &makers[k], .chapter = chapter};
}

void quiz_init(Quiz *quiz, const Syllabus *syllabus, uint64_t seed) {
    *quiz = (Quiz){.rng = {seed}, .is_lecture = syllabus->index == COURSE_LECTURE};
    for (int k = 0; k < syllabus->count; k++) {
        const int lesson = syllabus->chapters[k];
        add_questions(quiz, COURSE_PLANS[lesson]->quiz, COURSE_NAMES[lesson],
                      syllabus->count > 1 ? 1 : LESSON_QUESTIONS);
    }
    start(quiz, NULL);
}

void quiz_init_on_row(Quiz *quiz, const Row *row) {
    *quiz = (Quiz){.rng = {(uint64_t)row_sum(row)}};
    add_questions(quiz, QUIZ_CELLS, "table", LESSON_QUESTIONS);

    const Row cut = {row->piles, min_int(row->count, MOST_GIVEN_PILES)};
    start(quiz, cut.count >= FEWEST_GIVEN_PILES ? &cut : NULL);
}

void quiz_free(Quiz *quiz) {
    lesson_free(&quiz->page);
}

static bool is_last_part(const Quiz *quiz) {
    return quiz->at + 2 >= quiz->page.count;
}

static void show_answer(Quiz *quiz) {
    if (is_last_part(quiz))
        quiz->right += !quiz->missed && !quiz->revealed;
    turn_to(quiz, quiz->at + 1);
}

/* False for a question with only two or three answers: there, never repeating one would give it
 * away. */
static bool find_number(const Step *step, int64_t *number) {
    *number = step->question.kind == QUESTION_CELL
                  ? view_cell(&step->round->table, step->view, step->span).value
                  : step->question.answer;
    return step->question.kind == QUESTION_CELL || step->question.kind == QUESTION_NUMBER;
}

static bool repeats_missed_number(const Quiz *quiz) {
    const Pending *pending = &quiz->queue[quiz->current];
    int64_t number = 0;
    return pending->tries > 0 && pending->missed_at < quiz->page.count &&
           find_number(&quiz->page.steps[pending->missed_at], &number) &&
           number == pending->missed_number;
}

void quiz_answer(Quiz *quiz, Response response) {
    const Mark mark = marking_mark(&quiz->step, response, &quiz->verdict);
    if (mark == MARK_WRONG) {
        quiz->missed = true;
        quiz->queue[quiz->current].missed_at = quiz->at;
        find_number(&quiz->step, &quiz->queue[quiz->current].missed_number);
    }

    /* Within a question of many parts, a right answer needs no explaining. */
    if (mark == MARK_RIGHT && !is_last_part(quiz))
        turn_to(quiz, quiz->at + 2);
    else if (mark != MARK_OPEN)
        show_answer(quiz);
}

void quiz_reveal(Quiz *quiz) {
    quiz->revealed = true;
    quiz->verdict = (Note){0};
    show_answer(quiz);
}

bool quiz_can_cover(const Quiz *quiz) {
    return quiz->phase == QUIZ_ANSWERED && quiz->revealed;
}

void quiz_cover(Quiz *quiz) {
    quiz->verdict = (Note){0};
    turn_to(quiz, quiz->at - 1);
}

static void next_question(Quiz *quiz) {
    Pending done = quiz->queue[quiz->current++];
    if (quiz->missed && ++done.tries < MOST_TRIES)
        quiz->queue[quiz->queued++] = done;

    if (quiz->current == quiz->queued) {
        quiz->phase = QUIZ_OVER;
        return;
    }
    int deals = 0;
    do
        ask(quiz, NULL);
    while (repeats_missed_number(quiz) && ++deals < MOST_DEALS);
}

void quiz_next(Quiz *quiz) {
    quiz->verdict = (Note){0};
    if (quiz->phase == QUIZ_OVER)
        start(quiz, NULL);
    else if (quiz->at + 1 < quiz->page.count)
        turn_to(quiz, quiz->at + 1);
    else
        next_question(quiz);
}

bool quiz_is_passed(const Quiz *quiz) {
    return quiz->right == quiz->count;
}

void quiz_notes(const Quiz *quiz, Notes *notes) {
    if (quiz->phase == QUIZ_OVER && quiz->is_lecture) {
        notes_say(notes, TONE_GOOD, _("That is the end of the lecture."));
        return;
    }
    if (quiz->phase == QUIZ_OVER) {
        const bool passed = quiz_is_passed(quiz);
        Note *score =
            notes_add_verdict(notes, passed, passed ? _("Passed.") : _("Not passed yet."));
        text_sentence(&score->text, _("That is the round: %d of %d right."), quiz->right,
                      quiz->count);
        return;
    }

    if (quiz->queue[quiz->current].tries > 0 && quiz->at == 0)
        notes_say(notes, TONE_QUIET, _("Once more, on a fresh row."))->spare = true;
    lesson_notes(&quiz->step, &quiz->verdict, notes);
}
