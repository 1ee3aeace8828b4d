/* A round of questions about one table. A kind that is missed returns on a fresh row. */
#pragma once

#include "base/rng.h"
#include "coach/notes.h"
#include "game/match.h"
#include "solve/view.h"

/* What is asked about a cell: its best end, the cells that it reads, or its value. */
typedef enum { QUESTION_END, QUESTION_SOURCES, QUESTION_VALUE, QUESTION_KINDS } QuestionKind;

/* What is on show: a question, the verdict on its answer, or the round's score. */
typedef enum { QUIZ_ASKING, QUIZ_ANSWERED, QUIZ_OVER } QuizPhase;

/* A round, which lasts until each kind of question has been answered rightly or revealed. */
typedef struct {
    Match scene; /* the row being asked about, with its table */
    View view;
    Rng rng;
    QuizPhase phase;

    /* The round. */
    QuestionKind queue[QUESTION_KINDS]; /* the first is being asked */
    int waiting;                        /* the length of `queue` */
    bool missed[QUESTION_KINDS];        /* when it was last asked */
    int asked, right;

    /* The present question. */
    Span span;
    Span found[MOST_SOURCES]; /* the sources picked so far */
    int found_count;
    bool revealed;
    Text diagnosis; /* empty after a right answer */
} Quiz;

/* Starts on `row`, first asking about `span` if it will do; for quiz_free. False when memory runs
 * out. */
bool quiz_init(Quiz *quiz, const Row *row, View view, Span span);
void quiz_free(Quiz *quiz);

/* Each answers the question of its kind. Sources are given one at a time. */
void quiz_answer_end(Quiz *quiz, End end);
void quiz_answer_source(Quiz *quiz, Span cell);
void quiz_answer_value(Quiz *quiz, int64_t value);

/* Gives the answer away. It does not count as right, and the question does not return. */
void quiz_reveal(Quiz *quiz);

/* Goes on after an answer, or to a new round after the last. False when memory runs out. */
bool quiz_next(Quiz *quiz);

/* A cell as the learner may see it now: none that would give an answer away. */
Cell quiz_cell(const Quiz *quiz, Span span);

/* Adds the question, or the verdict and the arithmetic, or the score. */
void quiz_notes(const Quiz *quiz, Notes *notes);
