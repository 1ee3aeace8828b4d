/* A round of questions. One that is missed returns on a fresh row, and the round is passed when
 * each has been answered rightly. */
#pragma once

#include "learn/course.h"
#include "learn/marking.h"

enum { MOST_QUESTIONS = COURSE_LESSONS, MOST_TRIES = 3 };

/* What is on show: a question, the answer to it, or the round's score. */
typedef enum { QUIZ_ASKING, QUIZ_ANSWERED, QUIZ_OVER } QuizPhase;

/* A question that is still to be got right. */
typedef struct {
    const QuestionMaker *maker;
    const char *chapter;
    int tries;
} Pending;

/* For quiz_free. */
typedef struct {
    Pending questions[MOST_QUESTIONS]; /* of a whole round */
    int count;
    Rng rng;

    Pending queue[MOST_QUESTIONS]; /* the first is being asked */
    int waiting;
    int right;
    bool is_lecture; /* its questions are put to a room, so it is neither passed nor failed */
    QuizPhase phase;

    /* The present question is a lesson of its own, whose steps ask and answer in turn. */
    Lesson page;
    int at;
    Step step;    /* a copy, on which sources are picked */
    Note verdict; /* empty if there is none */
    bool missed, revealed;
} Quiz;

/* A lesson's own questions; for a lecture, one from each chapter. False when memory runs out. */
bool quiz_init(Quiz *quiz, const Syllabus *syllabus, uint64_t seed);

/* Three questions about a table's cells, the first on `row` if that has three piles. The same. */
bool quiz_init_on_row(Quiz *quiz, const Row *row);
void quiz_free(Quiz *quiz);

void quiz_answer(Quiz *quiz, Response response);

/* Gives the answer away. The question does not return, so the round cannot be passed. */
void quiz_reveal(Quiz *quiz);

/* Covers up an answer that has just been revealed, and asks again. */
bool quiz_can_cover(const Quiz *quiz);
void quiz_cover(Quiz *quiz);

/* Goes on after an answer, or to a new round after the last. False when memory runs out. */
bool quiz_next(Quiz *quiz);

bool quiz_is_passed(const Quiz *quiz);

/* Adds the question, or the verdict and the answer, or the score. */
void quiz_notes(const Quiz *quiz, Notes *notes);
