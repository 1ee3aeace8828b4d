/* Prints a document of pages and paragraphs in text, Markdown or HTML. What is put in it stays
 * text. */
#pragma once

#include "base/base.h"

/* The values of --format, of which each command takes some. CSV and LaTeX are only for tables. */
typedef enum { FORMAT_TEXT, FORMAT_CSV, FORMAT_MARKDOWN, FORMAT_HTML, FORMAT_LATEX } Format;

/* What a paragraph is for. Code may have several lines; room is space to write in, with no text. */
typedef enum { PART_TITLE, PART_PROSE, PART_CODE, PART_ROW, PART_ROOM, PART_SMALL } PagePart;

void markup_put(Format format, PagePart part, const char *text);

/* A table of text, whose first line is its heading. `cells` goes line by line. */
void markup_put_table(Format format, const Text *cells, int lines, int columns);

/* A document begins on its first page. */
void markup_begin(Format format, const char *title);
void markup_next_page(Format format);
void markup_end(Format format);
