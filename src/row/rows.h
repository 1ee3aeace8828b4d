/* Any number of rows in one block of piles. Equal lengths share an entry, so that a column of
 * a hundred million numbers costs no more than one long line. */
#pragma once

#include "row/row.h"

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
