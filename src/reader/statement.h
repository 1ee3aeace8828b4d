/* Lets a user paste a whole problem statement. It follows the headings ("Input", "Sample Output 2",
 * "Constraints") to say which lines may hold rows, so that only the samples' inputs are read. */
#pragma once

#include "reader/token.h"

/* Where the reader is. */
typedef enum {
    SECTION_OPENING,     /* above the headings: read, and kept if no input section comes */
    SECTION_SAMPLE,      /* an input section that must hold a row */
    SECTION_INPUT,       /* one under a bare heading, with nothing in it yet */
    SECTION_DESCRIPTION, /* one that began with a sentence, and has shown no row since */
    SECTION_UNREAD,      /* output, explanations, constraints and the like */
} Section;

/* All zeros is the start. */
typedef struct {
    Section section;
    Token heading;           /* of this section */
    Token last_input;        /* its line is 0 until there is an input heading */
    bool under_example;      /* the next input section is a sample */
    bool answered;           /* an output heading has come since the last example */
    Token hint;              /* the line above, if it may be an input heading in unknown words */
    bool has_title;          /* a line has named the problem */
    const char *titled_game; /* as in Rows */
    Text error;              /* why the sections cannot be trusted, or empty */
} Statement;

static inline bool statement_has_input(const Statement *statement) {
    return statement->last_input.line > 0;
}

/* Whether even a line that starts with a number has to be shown to statement_reads_line. */
static inline bool statement_checks_every_line(const Statement *statement) {
    return statement->section != SECTION_OPENING && statement->section != SECTION_SAMPLE;
}

/* If `preview` starts with a heading that opens a section, moves past it and into the section. */
bool statement_take_heading(Statement *statement, Input *input, const Preview *preview,
                            bool starts_line);

/* Notes which game a line at the top names, if it is the first to name one. */
void statement_take_title(Statement *statement, const char *line);

/* Whether the rest of the line, which is no heading, is to be read. */
bool statement_reads_line(Statement *statement, const Preview *preview);

/* The label that a line of a sample starts with. Its line is 0 if there is none. */
Token statement_label(const Statement *statement, const Preview *preview);
