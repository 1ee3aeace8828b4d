/* Any number of rows in one block of piles. Equal lengths share an entry, so that a column of
 * a hundred million numbers costs no more than one long line. */
#pragma once

#include "base/row.h"

/* Any number of rows in one block of piles. Equal lengths share an entry, so that a column of
 * a hundred million numbers costs no more than one long line. */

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
    int count; /* of rows */
} Rows;

/* A place among the rows; all zeros is the start. */
typedef struct {
    int run, repeat, pile;
} RowCursor;

/* Makes room for `more` piles. False when memory runs out, as for the four below. */
bool rows_reserve(Rows *rows, int more);
bool rows_push(Rows *rows, int64_t pile);

/* Declares piles already pushed to be rows. */
bool rows_close(Rows *rows, RowRun run);

/* Adds piles already pushed to the last row, which must exist. */
bool rows_lengthen(Rows *rows, int more);

/* Moves all of `more` to the end of `rows`. */
bool rows_append(Rows *rows, Rows *more);

/* Sets `row` to a view of the next row; false after the last. */
bool rows_next(const Rows *rows, RowCursor *cursor, Row *row);

/* A view of the first row, which must exist. */
Row rows_first(const Rows *rows);

void rows_free(Rows *rows);

/* What a reading is told, and how it ends. */

/* How numbers make rows. In the order of LAYOUT_NAMES, which has no name for the last. */
typedef enum {
    LAYOUT_ROW,     /* all of them are one row */
    LAYOUT_LINES,   /* a row a line */
    LAYOUT_COUNTED, /* n, then n piles, any number of times */
    LAYOUT_CASES,   /* T, then T counted rows */
    LAYOUT_AUTO,    /* the shape decides */
} Layout;
extern const char *const LAYOUT_NAMES[];

/* How a reading ended. */
typedef enum {
    READ_OK,
    READ_REFUSED,
    READ_NEEDS_LAYOUT, /* a refusal whose message tells the user to give --layout */
    READ_NO_MEMORY,
} ReadStatus;
