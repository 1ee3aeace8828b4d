/* A lesson is a list of steps, made by watching the real solvers on a row. */
#pragma once

#include "coach/notes.h"
#include "game/match.h"
#include "learn/code.h"
#include "learn/prose.h"
#include "learn/sheet.h"
#include "solve/calls.h"

typedef enum {
    PICTURE_GAME,     /* the board after `made` of `moves` */
    PICTURE_COLOURS,  /* the same, alternately coloured */
    PICTURE_WALK,     /* the same, beside its path through the table */
    PICTURE_INTERVAL, /* the board with `span` picked out */
    PICTURE_TREE,     /* `tree` at `moment` */
    PICTURE_GROWTH,   /* the lesson's `growth` */
    PICTURE_TABLE,    /* `sheet` with `filled` cells */
    PICTURE_ROLLING,  /* the same, keeping only the newest cell of each column */
    PICTURE_BLOCKS,   /* `blocks`, with `span` picked out or after `made` of `moves` */
} Picture;

enum { GROWTH_ROWS = 6 };

typedef struct {
    int piles, calls, cells;
} Growth;

typedef struct {
    const Prose *source;
    Text prose;
    const char *chapter; /* the lesson that it belongs to */
    bool starts_section;
    const Match *scene; /* the row that it is about, with its table */
    Span span;          /* the interval that it is about; may be empty */
    View view;
    bool shows_work; /* the arithmetic of `span` */
    bool asks;       /* a question, which the next step answers */
    bool asks_end;   /* one that l and r can answer */
    bool escapes;    /* the learner plays on from `moves` */
    bool offers_example;
    Code code;
    int line;

    Picture picture;
    char moves[LESSON_LIMIT + 1];
    int made;
    const Sheet *sheet;
    int filled;
    bool shows_sources, marks_errors;
    const CallTree *tree;
    int moment, call, depth; /* a `depth` above 0 hides deeper calls */
    bool marks_repeats, hides_values, shows_cells;
    int64_t blocks[LESSON_LIMIT];
    int block_count;
} Step;

typedef struct Part Part;

typedef struct {
    int index; /* in the course */
    Step *steps;
    int count, capacity;
    const Match *scene; /* of the lesson's own row */
    Growth growth[GROWTH_ROWS];
    Part *parts; /* all that the steps point to */
} Lesson;

/* The step's arithmetic, then its prose. */
void lesson_notes(const Step *step, Notes *notes);

void lesson_free(Lesson *lesson);
