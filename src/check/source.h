/* A solution's source file, and the means to search and edit it.
 *
 * `check` has no parsers. It searches with regular expressions in a "code mask": a copy of the text
 * in which all but the code is blanked out, so that comments and strings cannot match. No edit adds
 * or removes a line, so a compiler's messages name the lines of the user's own file. */
#pragma once

#include "check/language.h"

/* An offset means the same in both strings. */
typedef struct {
    LanguageSpec language;
    char *text;      /* UTF-8 with LF, however it was saved */
    char *code_mask; /* spaces for comments, strings and directives, and _ for what is not ASCII */
} Source;

/* Each for source_free. */
bool source_read(Source *source, const char *path, Text *error);
Source source_copy(const Source *source);
void source_free(Source *source);

/* Blanks any prose that was copied along with the code, such as Markdown or a problem statement. */
void source_strip_prose(Source *source);

/* The text of a line, counted from 1, trimmed and safe to print. Empty if there is none. */
Text source_line(const Source *source, int line);

/* The numbers of the lines that either of two edits changes, as in "1, 7-9". */
Text source_changed_lines(const Source before[2], const Source after[2]);

bool source_is_word_char(char character);

/* The code of an extent, trimmed and on one line. */
Text source_code(const Source *source, Extent extent);

/* The offset of the first whole `word` in `extent` of a source's text or code mask, or -1. */
int source_find_word(const char *code, Extent extent, const char *word);

void source_blank(Source *source, Extent extent);

/* Replaces an extent with one line of `code`, followed by the line ends that the extent had.
 * Returns the offset after them. */
int source_replace(Source *source, Extent extent, const char *code);

/* A template filled in from a match: {2} to {5} are the code of those groups. */
Text source_fill(const Source *source, const Matcher *match, const char *template);

/* Replaces group 1 of each match with the template, filled in. */
void source_rewrite_all(Source *source, Matcher match, const char *template);
