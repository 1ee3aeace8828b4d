/* Collects the numbers that stand outside brackets, as one row for each line, and skips titles and
 * labels. It also notes what layout.c needs to interpret the lines. An error is only stored,
 * because a list further on would make all of this text irrelevant. */
#pragma once

#include "reader/grouping.h"
#include "reader/rows.h"

/* The line being read. */
typedef struct {
    int tokens;
    int start; /* its first pile */
    bool starts_with_word, labelled;
    int words, bad_numbers, fields; /* words and bad numbers count from the label on */
    int trailing_numbers;           /* since the last word; a run of ROW_LIKE is never forgotten */
    bool in_quotes, shared_quotes, separate_quotes; /* how quotes hold the numbers */
    bool comma_first; /* the first gap between numbers is a comma, and all later ones are spaces */
    bool keyed;       /* it starts with its index and a colon, as in a console's 0: 5 */
    bool padded;      /* a tab or several spaces follow its first number */
    bool continues;   /* the vector of the line above */
    bool in_matrix;   /* it starts with R's [2,] */
    Token first, first_number;
    Grouping grouping;
} Line;

/* The line of words just above the numbers. */
typedef struct {
    Token first;
    int fields; /* between commas, semicolons or tabs */
    int words;  /* 0 when it has numbers too */
    bool could_be_cell;
} ColumnHeader;

/* All that has been read outside brackets; all zeros is the start. `rows` is for rows_free. */
typedef struct {
    Rows rows; /* one for each line of numbers */
    Line line;
    Text line_error; /* the first, or empty; kept apart, as `line` is cleared for every line */
    ColumnHeader header;
    ColumnHeader column_names; /* above `header`, where that may name a data frame's index */
    bool after_empty_cell;     /* a line of only "", as a spreadsheet writes a gap in a column */
    bool printed;              /* the lines are a program's vectors, so none is a count */
    bool has_matrix;
    int matrix_rows;      /* so far, in the last matrix */
    int footer_count;     /* how many lines a printout says it has, if above 0 */
    int lines_above_type; /* above the first footer that names a type, as in dtype: int64 */
    int right_edge;       /* the column after the last second number of a line */
    int labelled_lines, keyed_lines, padded_lines;
    int lone_lines; /* those of one number */
    bool first_labelled;
    int comma_lines, zero_tail_lines, thousands_lines; /* those that could be one number */
    Chain first_comma_line;
    Text error;       /* the first that no title can excuse, or empty */
    Text title_error; /* the first that one did: if no numbers come, it is the likely reason */
} Lines;

/* Takes any token outside brackets. */
void lines_take(Lines *lines, const Token *token);

/* Takes `count` lines of one pile each, which the fast path has just added to `rows`. */
void lines_take_column(Lines *lines, int count);
