/* A lesson as the front ends see it: a list of steps, each with a picture, some prose and perhaps a
 * question.
 *
 * All the steps are built in advance (course.h), mostly by watching the real solvers at work, so
 * any lesson runs on any row and going back is only a smaller index. A step is plain data that says
 * what to show; the full screen and plain mode each decide how. */
#pragma once

#include "coach/notes.h"
#include "game/round.h"
#include "learn/pseudocode.h"
#include "solve/calls.h"
#include "solve/methods.h"
#include "solve/view.h"

/* The most piles that a lesson takes, and the number of cells in their table. */
enum { LESSON_LIMIT = 30, TRACE_CELLS = LESSON_LIMIT * (LESSON_LIMIT + 1) / 2 };

/* ---- Traces ---- */

/* A table's cells and the order in which a solver wrote them, so that it can be shown partly
 * filled. All zeros is an empty trace. */
typedef struct {
    View view;
    int count; /* of cells written */
    Span order[TRACE_CELLS];
    Cell cells[LESSON_LIMIT][LESSON_LIMIT];
} TableTrace;

/* Writes the next cell. `other` is the second half of a pair. */
void trace_write(TableTrace *trace, Span span, int64_t value, int64_t other);

/* The cell as it is when `filled` cells have been written. */
Cell trace_cell(const TableTrace *trace, Span span, int filled);

/* ---- Pictures: what a step shows above its prose ---- */

/* The kinds of picture, each with the type of its data. */
typedef enum {
    PICTURE_NONE = 0,
    PICTURE_GAME,     /* GamePicture: the board */
    PICTURE_COLOURS,  /* GamePicture: the board, alternately coloured */
    PICTURE_WALK,     /* GamePicture: the board, beside its path through the table */
    PICTURE_INTERVAL, /* no data: the board with the step's span picked out */
    PICTURE_TREE,     /* TreePicture */
    PICTURE_GROWTH,   /* `charts_cells`: a bar chart of the work */
    PICTURE_TABLE,    /* TablePicture */
    PICTURE_ROLLING,  /* TablePicture, keeping only the newest cell of each column */
    PICTURE_BLOCKS,   /* BlocksPicture */
    PICTURE_PROBLEMS, /* no data: see lesson_problem_notes */
} Picture;

/* A game part of the way through. */
typedef struct {
    char moves[LESSON_LIMIT + 1]; /* L and R; may run on past `made` */
    int made;
    bool shows_blocks; /* brackets under the piles that fuse */
} GamePicture;

/* A tree of calls as it stands after `moment` calls and returns. */
typedef struct {
    const CallTree *calls;
    int moment;
    int current; /* the call that is picked out */
    int depth;   /* above 0, it hides deeper calls */
    bool marks_repeats;
    bool hides_values;
    const TableTrace *memo; /* drawn beside it, as far as it is filled; may be NULL */
} TreePicture;

/* The chart of how the work grows with the row has a bar for 2 piles, 4 and so on up to this. */
enum { GROWTH_MOST_PILES = 12 };

/* The calls that plain recursion makes on a row. */
static inline int growth_calls(int piles) {
    return (1 << piles) - 1;
}

/* A table part of the way through being filled. */
typedef struct {
    const TableTrace *trace;
    int filled;         /* how many cells have been written */
    bool shows_sources; /* of the step's cell */
    bool marks_errors;  /* the cells that differ from the true table */
} TablePicture;

/* The linear method's row, as its peaks are fused and its blocks then taken. The step's span counts
 * blocks, not piles. */
typedef struct {
    int64_t values[LESSON_LIMIT];
    int count;
    GamePicture game; /* played on the blocks */
} BlocksPicture;

static inline bool picture_is_table(Picture picture) {
    return picture == PICTURE_TABLE || picture == PICTURE_ROLLING;
}

/* The blocks as a row, which lasts as long as `blocks`. */
static inline Row picture_blocks_row(const BlocksPicture *blocks) {
    return (Row){blocks->values, blocks->count};
}

/* ---- Prose: the sentences in assets/lessons, compiled in by scripts/prose.awk ---- */

/* One entry, in English and with its {names} not yet filled in. */
typedef struct {
    const char *key; /* "table.intro" */
    const char *text;
} Prose;

/* Ends with a NULL key. */
extern const Prose PROSE[];

/* The entry "LESSON.NAME", or else "common.NAME". One of them must exist. */
const Prose *prose_find(const char *lesson, const char *name);

/* ---- Questions ---- */

typedef enum {
    QUESTION_NONE = 0,
    QUESTION_END,     /* which end of the step's span is better */
    QUESTION_NUMBER,  /* a number, given in `answer` */
    QUESTION_CELL,    /* the value of the step's cell */
    QUESTION_CHOICE,  /* one of `choices` */
    QUESTION_SOURCES, /* the cells that the step's cell is computed from */
} QuestionKind;

enum { MOST_CHOICES = 3, CHOICE_SIZE = 256, MOST_TRAPS = 2 };

/* A likely wrong number, and the mistake that leads to it. */
typedef struct {
    int64_t answer;
    Text why;
} Trap;

/* All zeros asks nothing. */
typedef struct {
    QuestionKind kind;
    int64_t answer; /* the number, or the right choice from 1 */
    int choice_count;
    char choices[MOST_CHOICES][CHOICE_SIZE];
    int trap_count;
    Trap traps[MOST_TRAPS];

    int found_count; /* the sources that have been picked so far */
    Span found[MOST_SOURCES];
} Question;

/* What the learner gave: a cell for sources, and otherwise a number or an End. */
typedef struct {
    int64_t number;
    Span cell;
} Response;

/* ---- Steps and lessons ---- */

/* One screen of a lesson. It owns nothing, so a copy is good for as long as the lesson lives. */
typedef struct {
    /* What it says. */
    const Prose *source;
    Text prose;          /* `source`, translated and filled in */
    const char *chapter; /* the lesson that it belongs to; a lecture has several */
    bool starts_section; /* the keys that jump stop here */
    bool shows_work;     /* the arithmetic of `span` */

    /* What it is about. */
    const Round *round; /* the row, with its table */
    Span span;          /* the piles, or in a table their cell; may be empty */
    View view;

    /* What the learner can do. */
    Question question;      /* the next step gives the answer */
    const char *command;    /* to run afterwards; may be NULL */
    bool plays_parity_game; /* the learner may play on from `game` */
    bool offers_example;    /* offer to start again on the lesson's default row */

    /* What it shows. */
    bool hides_motto; /* the one-line summary above the picture, which may give an answer away */
    Code code;
    int line; /* of `code`, to be marked */
    Picture picture;
    union {
        GamePicture game;
        TreePicture tree;
        bool charts_cells; /* the memo's cells, beside plain recursion's calls */
        TablePicture table;
        BlocksPicture blocks;
    };
} Step;

/* Something that steps point to, kept in a list to be freed. Each part uses one of its members. */
typedef struct LessonPart {
    struct LessonPart *next;
    Round round;
    CallTree tree;
    TableTrace trace;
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
    const Round *round; /* of the lesson's own row */

    LessonPart *parts;
} Lesson;

/* The position that the step is about. With an empty span, it has no moves. */
State lesson_state(const Step *step);

/* A cell of the step's table or memo, as far as that is filled. */
Cell lesson_cell(const Step *step, Span span);

/* Whether the step waits for the learner to choose the left or the right end. */
bool lesson_wants_end(const Step *step);

/* Adds the step's arithmetic to `notes`, then its prose, and any choices or command. `verdict`, on
 * the answer that led to this step, comes first unless its text is empty. */
void lesson_notes(const Step *step, const Note *verdict, Notes *notes);

/* Three problems of interval DP: for each, a note on what D[i][j] means and one with its
 * recurrence. */
void lesson_problem_notes(Notes *notes);

/* Leaves all zeros, which may be freed again. */
void lesson_free(Lesson *lesson);
