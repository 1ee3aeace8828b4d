/* What a reading is told, and how it ends. */
#pragma once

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
