/* Whole lines on standard output. */
#pragma once

#include "coach/notes.h"

/* Prints the text as it is, so names come out as they were given. */
void print_line(const char *format, ...) PRINTF_LIKE(1, 2);

/* The program's own words with their symbols in ASCII, which suits pipes and screen readers. */
Text print_without_symbols(const char *own_words);

/* The columns of the terminal on standard output; INT_MAX for a pipe or a file. */
int print_columns(void);

/* Writes `label`, padded to `indent` columns, and `text` wrapped beside it. */
void print_item(const char *label, int indent, const char *text);

/* A line for each note, however long, with the labels aligned. */
void print_notes(const Notes *notes);

/* Whether output still works, so that long loops can stop early. */
bool print_is_healthy(void);
