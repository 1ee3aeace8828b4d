#include "row/indexes.h"

#include <string.h>

#include "base/lang.h"
#include "base/utf8.h"

enum { TELLING_LINES = 3 }; /* fewer may count up by chance */

/* How likely the first column is to be an index. */
typedef enum { INDEX_UNLIKELY, INDEX_POSSIBLE, INDEX_SURE } Evidence;

/* The length of every line, or 0 if they differ. */
static int common_width(const Rows *rows) {
    for (int k = 1; k < rows->run_count; k++)
        if (rows->runs[k].length != rows->runs[0].length)
            return 0;
    return rows->runs[0].length;
}

/* Whether the lines start with 0, 1, 2 or with 1, 2, 3. */
static bool counts_up(const Rows *rows, int width) {
    const int64_t first = rows->piles[0];
    bool counts = first == 0 || first == 1;

    for (int line = 1; counts && line < rows->count; line++)
        counts = rows->piles[(ptrdiff_t)line * width] == first + line;
    return counts;
}

/* Removes a first line of 0, 1, 2 that names the columns below it, as pandas does by default. */
static bool drop_numbered_names(Lines *lines) {
    Rows *rows = &lines->rows;
    const int names = rows->runs[0].length;
    const bool has_shape =
        rows->run_count == 2 && rows->runs[0].repeat == 1 && rows->runs[1].length == names + 1;
    if (!has_shape || rows->piles[names] != 0 || lines->padded_lines < rows->count - 1)
        return false;
    for (int k = 0; k < names; k++)
        if (rows->piles[k] != k)
            return false;

    rows->pile_count -= names;
    memmove(rows->piles, rows->piles + names, (size_t)rows->pile_count * sizeof *rows->piles);
    rows->runs[0] = rows->runs[1];
    rows->run_count = 1;
    rows->count--;
    return true;
}

/* What the heading shows, by naming every column but the first as a data frame's does. */
static Evidence weigh_heading(const Lines *lines, int width) {
    const Rows *rows = &lines->rows;
    const Heading *names = lines->column_names.words > 0 ? &lines->column_names : &lines->heading;
    const bool names_the_rest = names->words == width - 1 && lines->labelled_lines == 0;
    const bool touches = lines->heading.first.line == rows->runs[0].line - 1;
    if (!names_the_rest || !touches || names->first.cell_ends > 0)
        return INDEX_UNLIKELY;

    /* A paste often loses the heading's indent. */
    const bool indented = names->first.column > rows->runs[0].column;
    const bool padded = lines->padded_lines == rows->count;
    const bool from_zero = rows->piles[0] == 0 && rows->count > 1;
    if (counts_up(rows, width) && (indented || (padded && from_zero)))
        return INDEX_SURE;
    if (!indented || !padded)
        return INDEX_UNLIKELY;

    const bool flush_right =
        names->first.column + utf8_width(names->first.text) == lines->right_edge;
    return flush_right ? INDEX_SURE : INDEX_POSSIBLE;
}

/* What the shape of the lines shows, where no footer or colon gives a printout away. */
static Evidence weigh_shape(const Lines *lines, int width) {
    const Rows *rows = &lines->rows;
    const Evidence evidence = width > 1 ? weigh_heading(lines, width) : INDEX_UNLIKELY;
    if (evidence != INDEX_UNLIKELY || width != 2)
        return evidence;

    const bool lined_up = rows->count > 1 && lines->padded_lines == rows->count;
    const bool telling = lined_up || (rows->count >= TELLING_LINES && rows->piles[0] == 0);
    return telling && counts_up(rows, width) ? INDEX_POSSIBLE : INDEX_UNLIKELY;
}

static ReadStatus keep_values(Lines *lines) {
    Rows *rows = &lines->rows;

    for (int k = 0; k < rows->count; k++)
        rows->piles[k] = rows->piles[2 * k + 1];
    rows->runs[0].length = rows->pile_count = rows->count;
    rows->runs[0].repeat = rows->run_count = rows->count = 1;

    lines->printed = true;
    return READ_OK;
}

static ReadStatus refuse(const Rows *rows, ReadStatus status, Text *error, const char *why) {
    token_fail(&(Token){.line = rows->runs[0].line, .column = rows->runs[0].column}, error, why);
    return status;
}

ReadStatus indexes_remove(Lines *lines, Layout layout, Text *error) {
    const Rows *rows = &lines->rows;
    const Footnote *footer = &lines->footer;
    const bool as_it_stands = layout == LAYOUT_LINES;
    const bool numbered = !as_it_stands && !lines->printed && drop_numbered_names(lines);
    const int width = common_width(rows);

    if (footer->count > 0 && footer->count != rows->count) {
        const Text why = text_format(_("the printout says it has %d lines of numbers, but has %d. "
                                       "Print all of it, by itself."),
                                     footer->count, rows->count);
        return refuse(rows, READ_REFUSED, error, why.s);
    }
    if (width == 1 || lines->printed)
        return READ_OK;

    Evidence evidence = as_it_stands ? INDEX_UNLIKELY : weigh_shape(lines, width);
    if (numbered || footer->below > 0 || lines->keyed_lines > 0)
        evidence = INDEX_SURE;

    const bool one_printout = (footer->below == 0 || footer->below == rows->count) &&
                              (lines->keyed_lines == 0 || lines->keyed_lines == rows->count);
    if (evidence == INDEX_SURE && width == 2 && one_printout)
        return keep_values(lines);
    if (evidence == INDEX_SURE)
        return refuse(rows, READ_REFUSED, error,
                      _("the printout has more than an index and one column. Print only the column "
                        "of piles."));
    if (evidence == INDEX_POSSIBLE && layout == LAYOUT_AUTO)
        return refuse(rows, READ_NEEDS_LAYOUT, error,
                      _("the first column may be an index. Remove it, or read a row a line with "
                        "--layout lines."));
    return READ_OK;
}
