/* Follows the sections of a problem statement, to say which of its text may hold rows. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "reader/token.h"

/* Recognises the headings of a problem statement, and tells its sentences from its rows. */

/* What a heading announces. */
typedef enum {
    HEAD_NONE,
    HEAD_INPUT,  /* a bare "Input", which may head a sample or a description of the format */
    HEAD_SAMPLE, /* "Sample Input", "Input 2" */
    HEAD_OUTPUT,
    HEAD_EXPLANATION, /* or a format */
    HEAD_EXAMPLE,     /* this and the next are also ordinary titles */
    HEAD_OTHER,       /* "Constraints", "Note" */
    HEAD_COLUMNS,     /* input and output, side by side */
} HeadKind;

/* A heading within a glance. */
typedef struct {
    HeadKind kind;
    const char *name, *name_end; /* without its decoration */
    const char *end;
} Head;

/* The heading that `text`, a glance, starts with. Within a line, one needs a colon. */
Head section_head(const char *text, bool starts_line);

/* Whether the line is short and speaks of input, as a heading in unknown words would. */
bool section_hints_at_input(const char *line);

/* Whether the line has the words of a sentence before any row. */
bool section_is_wordy(const char *line);

/* The size of the label that the line starts with, up to its colon or equals sign; 0 if none. */
size_t section_label(const char *line);

/* Whether the line has a numbered label and then words, as in "Line 1: an integer". */
bool section_describes_line(const char *line);

/* How many numbers stand together at the end of the line. */
int section_closing_numbers(const char *line);

/* Follows the sections of a problem statement, to say which of its text may hold rows. */

/* Where the reader is. */
typedef enum {
    SECTION_OPENING,     /* above the headings: read, and kept if no input section comes */
    SECTION_SAMPLE,      /* an input section that must hold a row */
    SECTION_INPUT,       /* one under a bare heading, with nothing in it yet */
    SECTION_DESCRIPTION, /* one that began with a sentence, and has shown no row since */
    SECTION_UNREAD,
} Section;

/* All zeros is the start. */
typedef struct {
    Section section;
    Token heading;      /* of this section */
    Token last_input;   /* its line is 0 until there is an input heading */
    bool under_example; /* the next input section is a sample */
    bool answered;      /* an output heading has come since the last example */
    Token hint;         /* the line above, if it may be an input heading in unknown words */
    Text doubt;         /* why the sections cannot be trusted, or empty */
} Statement;

static inline bool statement_has_input(const Statement *statement) {
    return statement->last_input.line > 0;
}

/* Whether even a line that starts with a number has to be shown to statement_reads_line. */
static inline bool statement_is_watching(const Statement *statement) {
    return statement->section > SECTION_SAMPLE;
}

/* If `glance` starts with a heading that opens a section, moves past it and into the section. */
bool statement_take_heading(Statement *statement, Input *input, const Glance *glance,
                            bool starts_line);

/* Whether the rest of the line, which is no heading, is to be read. */
bool statement_reads_line(Statement *statement, const Input *input, const Glance *glance);

/* Whether the line is in a sample and starts with a label, which is then put in `label`. */
bool statement_label(const Statement *statement, const Input *input, const Glance *glance,
                     Token *label);

/* Moves on through text that is not read, to the next place where a heading could start. Returns
 * whether that is the start of a line. */
bool statement_pass(Input *input);
