/* What a lesson's step shows above its words. */
#pragma once

#include "learn/table_sheet.h"
#include "solve/calls.h"

/* The kinds of picture, each with the type of its data. */
typedef enum {
    PICTURE_NONE,
    PICTURE_GAME,     /* GamePicture: the board */
    PICTURE_COLOURS,  /* GamePicture: the board, alternately coloured */
    PICTURE_WALK,     /* GamePicture: the board, beside its path through the table */
    PICTURE_INTERVAL, /* no data: the board with the step's span picked out */
    PICTURE_TREE,     /* TreePicture */
    PICTURE_GROWTH,   /* GrowthPicture */
    PICTURE_TABLE,    /* TablePicture */
    PICTURE_ROLLING,  /* TablePicture, keeping only the newest cell of each column */
    PICTURE_BLOCKS,   /* BlocksPicture */
} Picture;

/* A game part of the way through. */
typedef struct {
    char moves[LESSON_LIMIT + 1]; /* L and R; may run on past `made` */
    int made;
    bool shows_blocks; /* brackets under the piles that fuse */
} GamePicture;

/* A tree of calls as it stands at one moment. */
typedef struct {
    const CallTree *calls;
    int moment;
    int current; /* the call that is picked out */
    int depth;   /* above 0, it hides deeper calls */
    bool marks_repeats;
    bool hides_values;
    const Sheet *memo; /* drawn beside it, as far as it is filled; may be NULL */
} TreePicture;

/* A bar chart of the lesson's `growth`. */
typedef struct {
    bool shows_cells; /* the memo's work, beside plain recursion's */
} GrowthPicture;

/* A table part of the way through being filled. */
typedef struct {
    const Sheet *sheet;
    int filled;         /* how many cells have been written */
    bool shows_sources; /* of the step's cell */
    bool marks_errors;  /* the cells that differ from the true table */
} TablePicture;

/* The linear method's row, as its peaks are fused and its blocks then taken. The step's span counts
 * blocks, not piles. */
typedef struct {
    int64_t worths[LESSON_LIMIT];
    int count;
    GamePicture game; /* played on the blocks */
} BlocksPicture;

static inline bool picture_is_table(Picture picture) {
    return picture == PICTURE_TABLE || picture == PICTURE_ROLLING;
}

/* How many answers the memo holds at the picture's moment. */
static inline int picture_memo_size(const TreePicture *tree) {
    int size = 0;
    for (int k = 0; k < tree->calls->count; k++)
        size += !tree->calls->calls[k].reused && tree->calls->calls[k].closed <= tree->moment;
    return size;
}

/* The blocks as a row, which lasts as long as `blocks`. */
static inline Row picture_blocks_row(const BlocksPicture *blocks) {
    return (Row){blocks->worths, blocks->count};
}
