/* A round of questions about one table. A kind that is missed returns on a fresh row. */
#pragma once

#include "base/rng.h"
#include "coach/notes.h"
#include "game/match.h"
#include "solve/view.h"

typedef enum { QUESTION_END, QUESTION_SOURCES, QUESTION_VALUE, QUESTION_KINDS } QuestionKind;
typedef enum { QUIZ_ASKING, QUIZ_ANSWERED, QUIZ_OVER } QuizPhase;

typedef struct {
    Match scene;
    View view;
    Rng rng;
    QuizPhase phase;
    QuestionKind queue[QUESTION_KINDS]; /* the first is being asked */
    bool missed[QUESTION_KINDS];
    int waiting;
    Span span;
    Span found[MOST_SOURCES];
    int found_count;
    bool revealed;
    Text diagnosis; /* empty after a right answer */
    int asked, right;
} Quiz;

/* Starts on `row`, first asking about `span` if it will do; for quiz_free. False when memory runs
 * out, as for quiz_next. */
bool quiz_init(Quiz *quiz, const Row *row, View view, Span span);
void quiz_free(Quiz *quiz);

/* Each answers the question of its kind. Sources are given one at a time. */
void quiz_answer_end(Quiz *quiz, End end);
void quiz_answer_source(Quiz *quiz, Span cell);
void quiz_answer_value(Quiz *quiz, int64_t value);
void quiz_reveal(Quiz *quiz);

/* Goes on after an answer, or to a new round after the last. */
bool quiz_next(Quiz *quiz);

/* A cell as the learner may see it now: none that would give an answer away. */
Cell quiz_cell(const Quiz *quiz, Span span);

/* The question, or the verdict and the arithmetic, or the score. */
void quiz_notes(const Quiz *quiz, Notes *notes);
