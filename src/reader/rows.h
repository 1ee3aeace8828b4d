/* What the reader produces: any number of rows, and the types that all of its stages share.
 *
 * The rows may need 800 MB, so running out of memory must not end the program. A function that
 * cannot get memory sets `out_of_memory`, which the reader tests after each token. */
#pragma once

#include "base/row.h"

/* `repeat` rows of `length` piles each, from consecutive lines. */
typedef struct {
    int length, repeat;
    int line, column; /* where the first of them starts in the input */
} RowRun;

/* The rows, for rows_free; all zeros is none. */
typedef struct {
    int64_t *piles;
    int pile_count, pile_capacity;
    RowRun *runs;
    int run_count, run_capacity;
    int count;               /* of rows */
    const char *titled_game; /* "ii" if the text is titled Stone Game II, and so on; or NULL */
    bool out_of_memory;      /* something was lost, so the rows are good only for rows_free */
} Rows;

/* A place among the rows; all zeros is the start. */
typedef struct {
    int run, repeat, pile;
} RowCursor;

/* Makes room for `more` piles. False when memory runs out. */
bool rows_reserve(Rows *rows, int more);
void rows_push(Rows *rows, int64_t pile);

/* Declares piles already pushed to be rows. */
void rows_close(Rows *rows, RowRun run);

/* Adds piles already pushed to the last row, which must exist. */
void rows_lengthen(Rows *rows, int more);

/* Moves all of `more` to the end of `rows`. */
void rows_append(Rows *rows, Rows *more);

/* Sets `row` to a view of the next row; false after the last. */
bool rows_next(const Rows *rows, RowCursor *cursor, Row *row);

/* A view of the first row, which must exist. */
Row rows_first(const Rows *rows);

void rows_free(Rows *rows);

/* How numbers make rows. This is an index into LAYOUT_NAMES, the words of --layout. */
typedef enum {
    LAYOUT_ROW = 0,     /* all of them are one row */
    LAYOUT_LINES = 1,   /* a row a line */
    LAYOUT_COUNTED = 2, /* n, then n piles, any number of times */
    LAYOUT_CASES = 3,   /* T, then T counted rows */
    LAYOUT_AUTO = 4,    /* the shape decides; its name is the NULL that ends the list */
} Layout;
extern const char *const LAYOUT_NAMES[];

/* How a reading ended. */
typedef enum {
    READ_OK,
    READ_REFUSED,
    READ_NEEDS_LAYOUT, /* a refusal whose message tells the user to give --layout */
    READ_NO_MEMORY,
} ReadStatus;
