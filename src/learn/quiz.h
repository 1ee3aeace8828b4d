/* A quiz: a few questions, each on a random row. A question that is missed comes back later on a
 * fresh row, and the quiz is passed when each has been answered correctly.
 *
 * A front end shows `step` with quiz_notes, and calls quiz_answer or quiz_next as `phase` requires.
 */
#pragma once

#include "learn/course.h"
#include "learn/marking.h"

enum { MOST_QUESTIONS = COURSE_LESSONS, MOST_TRIES = 3 };

/* What is on show: a question, the answer to it, or the final score. */
typedef enum { QUIZ_ASKING, QUIZ_ANSWERED, QUIZ_OVER } QuizPhase;

/* A question that is still to be got right. */
typedef struct {
    const QuestionMaker *maker;
    const char *chapter;
    int tries;
    int missed_at;         /* the step that was last answered wrongly, */
    int64_t missed_number; /* and the number that it asked for, if any */
} Pending;

/* For quiz_free. */
typedef struct {
    Pending queue[MOST_QUESTIONS * MOST_TRIES]; /* all the questions, then each further try */
    int count;                                  /* of the questions */
    int queued, current;                        /* the length of the queue, and the place in it */
    int right;                                  /* questions answered correctly */
    Rng rng;
    bool is_lecture; /* its questions are put to a room, so it is neither passed nor failed */
    QuizPhase phase;

    /* The present question is a lesson of its own, whose steps ask and answer in turn. */
    Lesson page;
    int at;
    Step step;             /* a copy, on which sources are picked */
    Note verdict;          /* empty if there is none */
    bool missed, revealed; /* any part of the present question */
} Quiz;

/* A lesson's own questions; for a lecture, one from each chapter. */
void quiz_init(Quiz *quiz, const Syllabus *syllabus, uint64_t seed);

/* Three questions about a table's cells, the first on `row` if that has at least three piles. */
void quiz_init_on_row(Quiz *quiz, const Row *row);
void quiz_free(Quiz *quiz);

void quiz_answer(Quiz *quiz, Response response);

/* Gives the answer away. The question does not return, so the quiz cannot be passed. */
void quiz_reveal(Quiz *quiz);

/* Covers up an answer that has just been revealed, and asks again. */
bool quiz_can_cover(const Quiz *quiz);
void quiz_cover(Quiz *quiz);

/* Goes on after an answer, or starts again once the quiz is over. */
void quiz_next(Quiz *quiz);

bool quiz_is_passed(const Quiz *quiz);

/* Adds the question, or the verdict and the answer, or the score. */
void quiz_notes(const Quiz *quiz, Notes *notes);
