#include "reader/layout.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/lang.h"
#include "base/utf8.h"

enum { FEW_PARAMETERS = 3 }; /* as in "n k m" */

/* Where a count may stand. Shape alone decides only when the lines back it up. */
typedef enum { COUNT_ANYWHERE, COUNT_STARTS_LINE, COUNT_ALONE } CountPlace;

/* Finds the line of each number in turn. */
typedef struct {
    const Rows *lines;
    int run, run_start;
} Locator;

/* The line of `pile`, which must not come before the last one asked for. */
static RowRun locate(Locator *locator, int pile, bool *starts_line) {
    const RowRun *run = &locator->lines->runs[locator->run];
    for (; pile >= locator->run_start + run->length * run->repeat; run++, locator->run++)
        locator->run_start += run->length * run->repeat;

    const int offset = pile - locator->run_start;
    *starts_line = offset % run->length == 0;
    return (RowRun){run->length, 1, run->line + offset / run->length, run->column};
}

static bool fail_at(const Rows *lines, int pile, Text *error, const char *why) {
    Locator locator = {.lines = lines};
    bool starts_line = false;
    const RowRun line = locate(&locator, pile, &starts_line);

    if (starts_line)
        return token_fail(&(Token){.line = line.line, .column = line.column}, error, why);
    return text_fail(error, _("Line %d: %s"), line.line, why);
}

static bool fail_count(const Rows *lines, int pile, int64_t found, Text *error) {
    const Text why = text_format(
        _("the count \"%s\" does not match what follows (%s). Correct it, or say what is meant "
          "with --layout row, lines, counted or cases."),
        NUM(lines->piles[pile]), NUM(found));
    return fail_at(lines, pile, error, why.s);
}

/* Whether each count is followed by that many piles. With `cases`, the first number counts the
 * rows. */
static bool counts_fit(const Rows *lines, bool cases, CountPlace place, Text *error) {
    Locator locator = {.lines = lines};
    int64_t found = 0;
    int at = cases ? 1 : 0;

    for (int last = 0; at < lines->pile_count; found++) {
        const int64_t count = lines->piles[at];
        const int rest = lines->pile_count - at - 1;
        bool starts_line = false;
        const RowRun line = locate(&locator, at, &starts_line);
        const bool misplaced = (place >= COUNT_STARTS_LINE && !starts_line) ||
                               (place == COUNT_ALONE && line.length > 1);

        /* Contest input often ends with a count of 0. */
        const bool closing_zero = count == 0 && rest == 0 && found > 0 && !cases;
        if (closing_zero && !misplaced)
            return true;
        if (misplaced || (found > 0 && count < 1))
            return fail_count(lines, last, lines->pile_count - last - 1, error);
        if (count < 1 || count > rest)
            return fail_count(lines, at, rest, error);

        last = at;
        at += (int)count + 1;
    }

    if (cases && (found == 0 || found != lines->piles[0]))
        return fail_count(lines, 0, found, error);
    return true;
}

/* Every line has one number. */
static ReadStatus choose_for_column(const Lines *lines, Layout *layout, Text *error) {
    const Rows *rows = &lines->rows;
    const Heading *heading = &lines->heading;

    const bool heading_touches = heading->first.line == rows->runs[0].line - 1;
    if (heading->could_be_cell && heading_touches) {
        token_fail_pile(&heading->first, error);
        text_sentence(error, "%s", _("If the line is a title, start it with #."));
        return READ_REFUSED;
    }

    const bool counts_rest = rows->piles[0] == rows->pile_count - 1;
    const bool labelled_as_count = lines->first_labelled && lines->labelled_lines < rows->count;
    if (labelled_as_count) {
        *layout = LAYOUT_COUNTED;
        if (counts_rest)
            return READ_OK;
        fail_count(rows, 0, rows->pile_count - 1, error);
        return READ_NEEDS_LAYOUT;
    }

    *layout = LAYOUT_ROW;
    if (!counts_rest)
        return READ_OK;

    const Text why = text_format(_("\"%s\" may be a pile, or the count of the numbers below it. "
                                   "Say which with --layout row or --layout counted."),
                                 NUM(rows->piles[0]));
    fail_at(rows, 0, error, why.s);
    return READ_NEEDS_LAYOUT;
}

/* The first line has one number, and some other has more. */
static ReadStatus choose_under_count(const Lines *lines, int lone_lines, Layout *layout,
                                     Text *error) {
    const Rows *rows = &lines->rows;

    *layout = LAYOUT_COUNTED;
    if (counts_fit(rows, false, COUNT_ALONE, error))
        return READ_OK;
    if (counts_fit(rows, true, COUNT_STARTS_LINE, error)) {
        *layout = LAYOUT_CASES;
        return READ_OK;
    }
    if (counts_fit(rows, false, COUNT_STARTS_LINE, error))
        return READ_OK;

    const bool could_be_column = lone_lines + lines->comma_lines == rows->count;
    if (could_be_column && lines->comma_lines > 0 && lone_lines > 1) {
        grouping_fail(&lines->first_comma_line, error);
        return READ_REFUSED;
    }
    return READ_NEEDS_LAYOUT;
}

static bool has_named_columns(const Lines *lines) {
    const Heading *heading = &lines->heading;
    const int width = lines->rows.runs[0].length;

    bool even = true;
    for (int k = 0; k < lines->rows.run_count; k++)
        even &= lines->rows.runs[k].length == width;

    const bool names_each = heading->fields >= width || (even && heading->words == width);
    return width > 1 && lines->labelled_lines == 0 && names_each;
}

static ReadStatus refuse_columns(const Lines *lines, Text *error) {
    const Text why = text_format(_("\"%s\" heads several named columns. Keep only the column of "
                                   "piles, or read a row a line with --layout lines."),
                                 lines->heading.first.text);
    token_fail(&lines->heading.first, error, why.s);
    return READ_NEEDS_LAYOUT;
}

/* A column of 1,5 and 2, or of 1,200 and 3,400, only looks like short rows. */
static bool is_column_with_commas(const Lines *lines, int lone_lines) {
    const int count = lines->rows.count;
    if (lone_lines + lines->comma_lines != count)
        return false;

    return lone_lines > 0 || lines->zero_tail_lines == count || lines->thousands_lines == count;
}

/* The first line has several numbers. */
static ReadStatus choose_for_lines(const Lines *lines, int lone_lines, Layout *layout,
                                   Text *error) {
    const Rows *rows = &lines->rows;
    int self_counting = 0;
    Row row = {0};
    for (RowCursor cursor = {0}; rows_next(rows, &cursor, &row);)
        self_counting += row.piles[0] == row.count - 1;

    *layout = self_counting == rows->count ? LAYOUT_COUNTED : LAYOUT_LINES;
    const bool closing_zero = *layout == LAYOUT_COUNTED && row.count == 1;
    if (closing_zero)
        return READ_OK;

    if (has_named_columns(lines))
        return refuse_columns(lines, error);
    if (is_column_with_commas(lines, lone_lines)) {
        grouping_fail(&lines->first_comma_line, error);
        return READ_REFUSED;
    }
    if (*layout == LAYOUT_LINES)
        return READ_OK;

    const Text why =
        text_format(_("\"%s\" may be a pile or a count, as each line starts with its "
                      "own length. Say which with --layout lines or --layout counted."),
                    NUM(rows->piles[0]));
    fail_at(rows, 0, error, why.s);
    return READ_NEEDS_LAYOUT;
}

static ReadStatus choose_by_shape(const Lines *lines, Layout *layout, Text *error) {
    const Rows *rows = &lines->rows;
    const Heading *heading = &lines->heading;

    if (rows->count == 1) {
        const bool is_record = heading->fields >= 2 && strcasecmp(heading->first.text, "id") == 0;
        return is_record ? refuse_columns(lines, error) : READ_OK;
    }
    if (rows->count == rows->pile_count)
        return choose_for_column(lines, layout, error);

    int lone_lines = 0;
    for (int k = 0; k < rows->run_count; k++)
        if (rows->runs[k].length == 1)
            lone_lines += rows->runs[k].repeat;

    if (rows->runs[0].length > 1)
        return choose_for_lines(lines, lone_lines, layout, error);
    return choose_under_count(lines, lone_lines, layout, error);
}

bool layout_choose(const Lines *lines, Layout *layout, Text *error) {
    *layout = LAYOUT_ROW;

    const ReadStatus status = choose_by_shape(lines, layout, error);
    if (status == READ_NEEDS_LAYOUT)
        *layout = LAYOUT_AUTO;
    return status == READ_OK;
}

/* Whether `line` could be a count of `piles` numbers, with parameters beside it. */
static bool heads_piles(const Row *line, int piles) {
    const bool is_short = line->count <= FEW_PARAMETERS || line->count < piles;
    return line->count > 1 && is_short && line->piles[0] == piles;
}

bool layout_has_parameters(const Rows *lines, Text *error) {
    const int lead = lines->runs[0].length == 1 ? 1 : 0; /* the line of T */
    const int64_t cases = lead ? lines->piles[0] : 1;
    if (cases < 1 || (lead && lines->count != 2 * cases + 1))
        return false;

    RowCursor cursor = {0};
    Row head = {0};
    Row below = {0};
    if (lead)
        rows_next(lines, &cursor, &head);

    for (int64_t k = 0; k < cases; k++) {
        if (!rows_next(lines, &cursor, &head) || !rows_next(lines, &cursor, &below))
            return false;

        const bool counts_rest = !lead && heads_piles(&head, lines->pile_count - head.count);
        if (!counts_rest && !heads_piles(&head, below.count))
            return false;
    }

    const Text why = text_format(
        _("\"%s\" counts the piles below, so its line may be parameters, such as n and k. "
          "Keep only the piles, or read a row a line with --layout lines."),
        NUM(lines->piles[lead]));
    fail_at(lines, lead, error, why.s);
    return true;
}

/* Drops the counts, moving the piles down over them. */
static bool cut_at_counts(Rows *rows, int at, int total) {
    while (at < total && rows->piles[at] > 0) {
        const int count = (int)rows->piles[at];
        memmove(rows->piles + rows->pile_count, rows->piles + at + 1,
                (size_t)count * sizeof *rows->piles);
        rows->pile_count += count;
        at += count + 1;

        if (!rows_close(rows, (RowRun){count, 1, rows->count, 1}))
            return false;
    }
    return true;
}

ReadStatus layout_apply(Rows *rows, Layout layout, Text *error) {
    if (layout == LAYOUT_LINES)
        return READ_OK;

    const bool counted = layout != LAYOUT_ROW;
    const bool cases = layout == LAYOUT_CASES;
    if (counted && !counts_fit(rows, cases, COUNT_ANYWHERE, error))
        return READ_NEEDS_LAYOUT;

    const int total = rows->pile_count;
    free(rows->runs);
    *rows = (Rows){.piles = rows->piles, .pile_capacity = rows->pile_capacity};

    bool stored = false;
    if (counted) {
        stored = cut_at_counts(rows, cases ? 1 : 0, total);
    } else {
        rows->pile_count = total;
        stored = rows_close(rows, (RowRun){total, 1, 1, 1});
    }
    return stored ? READ_OK : READ_NO_MEMORY;
}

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
