/* Collects the numbers that stand outside brackets, a line at a time, past titles and labels.
 * A fault is only kept: a list further on would make all of this text irrelevant. */
#pragma once

#include "reader/grouping.h"
#include "reader/rows.h"

/* The line being read. */
typedef struct {
    int tokens;
    int start;                      /* its first pile */
    bool worded, labelled, faulty;  /* worded: it starts with no number */
    int words, bad_numbers, fields; /* words and bad numbers count from the label on */
    int trailing_numbers;
    bool has_number;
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
} Heading;

/* What a printout says below its numbers. */
typedef struct {
    int count; /* of its lines, if above 0 */
    int below; /* how many lines stood above the first type name */
} Footnote;

/* All that has been read outside brackets; all zeros is the start. `rows` is for rows_free. */
typedef struct {
    Rows rows; /* one for each line of numbers */
    Line line;
    Text line_fault;
    Heading heading;
    Heading column_names;  /* above `heading`, where that may name a data frame's index */
    bool after_empty_cell; /* a line of only "", as a spreadsheet writes a gap in a column */
    bool printed;          /* the lines are a program's vectors, so none is a count */
    bool has_matrix;
    int matrix_rows; /* so far, in the last matrix */
    Footnote footer;
    int right_edge; /* the column after the last second number of a line */
    int labelled_lines, keyed_lines, padded_lines;
    bool first_labelled;
    int comma_lines, zero_tail_lines, thousands_lines; /* those that could be one number */
    Chain first_comma_line;
    bool faulty;
    Text fault; /* with no numbers and `faulty` false: a likely reason, or empty */
} Lines;

/* Takes any token outside brackets. False when memory runs out. */
bool lines_take(Lines *lines, const Token *token);

/* Takes R's index of the next number, which starts a vector or goes on with the last. */
void lines_take_place(Lines *lines, int index, const Token *place);

/* Takes the index that starts a line of an R matrix: of a column in its heading, or of a row. */
void lines_take_matrix(Lines *lines, int index, bool is_heading, const Token *place);

/* Takes a printout's footer, with the count in it or -1. */
void lines_take_footer(Lines *lines, int count, bool names_type);

/* Whether more plain numbers would only be piles, so that lines_take need not see each. */
bool lines_allow_bulk(const Lines *lines);

/* Takes `count` lines of one pile that bulk_read has just added; false as for lines_take. */
bool lines_take_column(Lines *lines, int count);
