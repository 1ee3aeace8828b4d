/* The lessons. Each has a file in this folder, which defines a LessonPlan, and a file of the same
 * name in assets/lessons with its sentences. course.c puts them in order. */
#pragma once

#include "learn/script.h"

/* How to make one question of a quiz. It is asked on a random row of different piles. */
typedef struct {
    int piles;                         /* the length of that row */
    int fewest_piles;                  /* unless it is 0, the row is cut to a random length */
    bool (*suits)(const Round *round); /* rows are dealt until one suits; NULL for any */

    /* The draft step starts as this picture of the row. PICTURE_INTERVAL picks out `span`. */
    Picture picture;
    Span span;

    /* Then these are done in turn, where they are given. */
    void (*make)(Script *script, const Round *round); /* may add steps that ask and answer */
    const char *choice;                               /* the name for ask_choice */
    QuestionKind corner; /* what to ask of the whole row's cell, in the table of `method` */
    Method method;
} QuestionMaker;

enum { LESSON_QUESTIONS = 4 };

typedef struct {
    /* Adds the steps for a row of two piles or more, and leaves `script->step` as the picture for
     * the summary that course.c adds. */
    void (*teach)(Script *script, const Round *round);
    const char *example; /* the row to use when the user gives none */
    int limit;           /* the most piles that it takes, if fewer than LESSON_LIMIT */
    bool is_core;
    QuestionMaker quiz[LESSON_QUESTIONS]; /* those that are not used are all zeros */
} LessonPlan;

extern const LessonPlan LESSON_GREEDY, LESSON_RECURSION, LESSON_MEMO, LESSON_TABLE,
    LESSON_TRACEBACK, LESSON_PAIRS, LESSON_TWO_PLY, LESSON_PARITY, LESSON_ROLLING, LESSON_LINEAR,
    LESSON_III, LESSON_II, LESSON_VII;

/* The demo's quiz, on the cells of a table. It is in table.c. */
extern const QuestionMaker QUIZ_CELLS[LESSON_QUESTIONS];

/* For a copy of a step that has `plays_parity_game`: takes `end` for the learner, lets the first
 * player answer, and rewrites the prose to say how it went. After the last pile it starts again. */
void parity_game_try(Step *step, End end);
