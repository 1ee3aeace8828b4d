#include "learn/quiz.h"

#include <string.h>

#include "base/lang.h"
#include "learn/lessons/lessons.h"

enum { LARGEST_PILE = 9, FEWEST_OWN = 3, MOST_OWN = 6 };

/* Piles that differ are easier to speak of. */
static const Round *deal_scene(Script *script, const QuestionMaker *maker) {
    int64_t piles[LARGEST_PILE];
    for (int k = 0; k < LARGEST_PILE; k++)
        piles[k] = k + 1;

    for (bool suits = false; !suits;) {
        for (int k = LARGEST_PILE - 1; k > 0; k--) {
            const int64_t other = rng_between(&script->rng, 0, k);
            const int64_t pile = piles[k];
            piles[k] = piles[other];
            piles[other] = pile;
        }

        Round round;
        Text error;
        if (!round_init(&round, &(Row){piles, maker->piles}, script->rules, &error))
            break;
        suits = !maker->suits || maker->suits(&round);
        round_free(&round);
    }
    return script_round(script, &(Row){piles, maker->piles});
}

static void turn_to(Quiz *quiz, int at) {
    quiz->at = at;
    quiz->step = quiz->page.steps[at];
    quiz->phase = quiz->step.question.kind == QUESTION_NONE ? QUIZ_ANSWERED : QUIZ_ASKING;
}

/* On a dealt row if `row` is NULL. When memory runs out, the round is over. */
static bool make(Quiz *quiz, const Row *row) {
    const Pending *pending = &quiz->queue[0];
    Lesson page = {0};
    Script script = {.lesson = &page,
                     .rng = {rng_next(&quiz->rng)},
                     .step.chapter = pending->chapter,
                     .is_quiz = true,
                     .rules = course_rules(pending->chapter)};
    page.round = row ? script_round(&script, row) : deal_scene(&script, pending->maker);
    if (page.round)
        pending->maker->make(&script, page.round);
    if (script.failed) {
        lesson_free(&page);
        quiz->phase = QUIZ_OVER;
        return false;
    }

    lesson_free(&quiz->page);
    quiz->page = page;
    quiz->missed = quiz->revealed = false;
    turn_to(quiz, 0);
    return true;
}

static bool start_round(Quiz *quiz, const Row *row) {
    memcpy(quiz->queue, quiz->questions, sizeof quiz->queue);
    quiz->waiting = quiz->count;
    quiz->right = 0;
    return make(quiz, row);
}

static void add_questions(Quiz *quiz, const QuestionMaker *posers, const char *chapter, int most) {
    for (int k = 0; k < most && posers[k].make; k++)
        quiz->questions[quiz->count++] = (Pending){&posers[k], chapter, 0};
}

bool quiz_init(Quiz *quiz, const Syllabus *syllabus, uint64_t seed) {
    *quiz = (Quiz){.rng = {seed}, .is_lecture = syllabus->index == COURSE_LECTURE};
    for (int k = 0; k < syllabus->count; k++) {
        const int lesson = syllabus->chapters[k];
        add_questions(quiz, course_quiz(lesson), COURSE_NAMES[lesson],
                      syllabus->count > 1 ? 1 : MOST_QUESTIONS);
    }
    return start_round(quiz, NULL);
}

bool quiz_init_on_row(Quiz *quiz, const Row *row) {
    *quiz = (Quiz){.rng = {(uint64_t)row_sum(row)}};
    add_questions(quiz, QUIZ_CELLS, "table", MOST_QUESTIONS);
    return start_round(
        quiz, row->count < FEWEST_OWN ? NULL : &(Row){row->piles, min_int(row->count, MOST_OWN)});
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

void quiz_answer(Quiz *quiz, Response response) {
    const Mark mark = marking_mark(&quiz->step, response, &quiz->verdict);
    quiz->missed |= mark == MARK_WRONG;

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

bool quiz_next(Quiz *quiz) {
    quiz->verdict = (Note){0};
    if (quiz->phase == QUIZ_OVER)
        return start_round(quiz, NULL);
    if (quiz->at + 1 < quiz->page.count) {
        turn_to(quiz, quiz->at + 1);
        return true;
    }

    Pending done = quiz->queue[0];
    memmove(quiz->queue, quiz->queue + 1, (size_t)--quiz->waiting * sizeof *quiz->queue);
    if (quiz->missed && ++done.tries < MOST_TRIES)
        quiz->queue[quiz->waiting++] = done;

    quiz->phase = QUIZ_OVER; /* unless there turns out to be a question to ask */
    return quiz->waiting == 0 || make(quiz, NULL);
}

bool quiz_is_passed(const Quiz *quiz) {
    return quiz->right == quiz->count;
}

void quiz_notes(const Quiz *quiz, Notes *notes) {
    if (quiz->phase == QUIZ_OVER && quiz->is_lecture) {
        notes_add(notes, NULL, TONE_GOOD, "%s", _("That is the end of the lecture."));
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

    if (quiz->verdict.text.s[0])
        notes->items[notes->count++] = quiz->verdict;
    else if (quiz->queue[0].tries > 0 && quiz->at == 0)
        notes_add(notes, NULL, TONE_QUIET, "%s", _("Once more, on a fresh row."))->spare = true;
    lesson_notes(&quiz->step, notes);
}
