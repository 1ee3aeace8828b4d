/* A lesson is a list of steps, made by watching the real solvers on a row. */
#pragma once

#include "coach/notes.h"
#include "game/match.h"
#include "learn/picture.h"
#include "learn/prose.h"
#include "learn/pseudocode.h"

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
    Span span;          /* may be empty */
    View view;

    /* What the learner can do. */
    bool asks;     /* a question, which the next step answers */
    bool asks_end; /* one that l and r can answer */
    bool escapes;  /* play on from `game` */
    bool offers_example;

    /* What it shows. */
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

/* The steps, and all that they point to. Made by course_build. */
typedef struct {
    int index; /* in the course */
    Step *steps;
    int count, capacity;
    const Match *scene; /* of the lesson's own row */
    Growth growth[GROWTH_ROWS];
    LessonPart *parts;
} Lesson;

/* Adds the step's arithmetic to `notes`, then its prose. */
void lesson_notes(const Step *step, Notes *notes);

/* Leaves all zeros, which may be freed again. */
void lesson_free(Lesson *lesson);
