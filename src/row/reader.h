/* The one reader of rows, for arguments, files, standard input and the editor. */
#pragma once

#include "row/input.h"
#include "row/rows.h"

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

/* Reads at least one row into `rows`, for rows_free. Otherwise `rows` is empty and `message`
 * says why. With READ_OK, `message` is empty or a remark worth showing. */
ReadStatus reader_read(InputSource *source, void *context, Layout layout, Rows *rows,
                       Text *message);

/* The same for text in memory. */
ReadStatus reader_read_bytes(const char *bytes, size_t size, Layout layout, Rows *rows,
                             Text *message);
