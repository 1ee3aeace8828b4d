/* A lesson is a list of steps, made by watching the real solvers on a row. */
#pragma once

#include "coach/notes.h"
#include "game/match.h"
#include "learn/picture.h"
#include "learn/prose.h"
#include "learn/pseudocode.h"
#include "learn/question.h"

/* One screen of a lesson. It owns nothing, so a copy is good for as long as the lesson lives. */
typedef struct {
    /* What it says. */
    const Prose *source;
    Text prose;          /* `source`, translated and filled in */
    const char *chapter; /* the lesson that it belongs to; a lecture has several */
    bool starts_section;
    bool shows_work; /* the arithmetic of `span` */

    /* What it is about. */
    const Match *scene; /* the row, with its table */
    Span span;          /* the piles, or in a table their cell; may be empty */
    View view;

    /* What the learner can do. */
    Question question;   /* which the next step answers */
    const char *command; /* to run afterwards; may be NULL */
    bool escapes;        /* play on from `game` */
    bool offers_example;

    /* What it shows. */
    bool hides_motto; /* as it could give an answer away */
    Code code;
    int line; /* of `code`, to be marked */
    Picture picture;
    union {
        GamePicture game;
        TreePicture tree;
        GrowthPicture growth;
        TablePicture table;
        BlocksPicture blocks;
    };
} Step;

enum { GROWTH_ROWS = 6 };

/* The work on a row of `piles`: plain recursion's calls, and the memo's cells. */
typedef struct {
    int piles, calls, cells;
} Growth;

/* Something on the heap that steps point to. */
typedef struct LessonPart {
    struct LessonPart *next;
    Match scene;
    CallTree tree;
    Sheet sheet;
} LessonPart;

/* An index in the course is one of the lessons, or the lecture after them. */
enum { COURSE_LESSONS = 13, COURSE_LECTURE = COURSE_LESSONS, COURSE_ENTRIES };

/* What is taught: one lesson, or the chapters of a lecture. */
typedef struct {
    int index;
    int count, chapters[COURSE_LESSONS];
    bool shares_row; /* with none given, all chapters use the first lesson's */
} Syllabus;

/* The steps, and all that they point to. Made by course_build. */
typedef struct {
    Syllabus syllabus;
    Step *steps;
    int count, capacity;
    const Match *scene; /* of the lesson's own row */
    Growth growth[GROWTH_ROWS];
    LessonPart *parts;
} Lesson;

/* The position that the step is about. With an empty span, it has no moves. */
State lesson_state(const Step *step);

/* Adds the step's arithmetic to `notes`, then its prose, and any choices or command. */
void lesson_notes(const Step *step, Notes *notes);

/* Leaves all zeros, which may be freed again. */
void lesson_free(Lesson *lesson);
