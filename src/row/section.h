/* Recognises the headings of a problem statement, and tells its sentences from its rows. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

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
