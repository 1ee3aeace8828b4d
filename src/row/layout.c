#include "row/layout.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/lang.h"

/* Where a count may stand. Shape alone decides only when the lines back it up. */
typedef enum { COUNT_ANYWHERE, COUNT_STARTS_LINE, COUNT_ALONE } CountPlace;

/* Finds the line of each number in turn. */
typedef struct {
    const Rows *lines;
    int run, run_start;
} Locator;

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
        if (count == 0 && rest == 0 && found > 0 && !cases && !misplaced)
            return true;
        if (misplaced || (found > 0 && count < 1))
            return fail_count(lines, last, lines->pile_count - last - 1, error);
        if (count < 1 || count > rest)
            return fail_count(lines, at, rest, error);
        last = at;
        at += (int)count + 1;
    }
    return !cases || (found > 0 && found == lines->piles[0]) || fail_count(lines, 0, found, error);
}

static bool choose_for_column(const Lines *lines, Layout *layout, Text *error) {
    const Rows *rows = &lines->rows;
    const bool counts_rest = rows->piles[0] == rows->pile_count - 1;
    if (lines->heading.could_be_cell && lines->heading.first.line == rows->runs[0].line - 1) {
        token_fail_pile(&lines->heading.first, error);
        text_sentence(error, "%s", _("If the line is a title, start it with #."));
        return false;
    }
    if (lines->first_labelled && lines->labelled_lines < rows->count) {
        *layout = LAYOUT_COUNTED;
        return counts_rest || fail_count(rows, 0, rows->pile_count - 1, error);
    }
    *layout = LAYOUT_ROW;
    if (!counts_rest)
        return true;
    const Text why = text_format(_("\"%s\" may be a pile, or the count of the numbers below it. "
                                   "Say which with --layout row or --layout counted."),
                                 NUM(rows->piles[0]));
    return fail_at(rows, 0, error, why.s);
}

static bool choose_under_count(const Rows *rows, Layout *layout, Text *error) {
    *layout = LAYOUT_COUNTED;
    if (counts_fit(rows, false, COUNT_ALONE, error))
        return true;
    if (!counts_fit(rows, true, COUNT_STARTS_LINE, error))
        return counts_fit(rows, false, COUNT_STARTS_LINE, error);
    *layout = LAYOUT_CASES;
    return true;
}

static bool has_named_columns(const Lines *lines) {
    const Heading *heading = &lines->heading;
    const int width = lines->rows.runs[0].length;
    bool even = true;
    for (int k = 0; k < lines->rows.run_count; k++)
        even &= lines->rows.runs[k].length == width;
    return width > 1 && lines->labelled_lines == 0 &&
           (heading->fields >= width || (even && heading->words == width));
}

static bool fail_columns(const Lines *lines, Text *error) {
    const Text why = text_format(_("\"%s\" heads several named columns. Keep only the column of "
                                   "piles, or read a row a line with --layout lines."),
                                 lines->heading.first.text);
    return token_fail(&lines->heading.first, error, why.s);
}

static bool choose_for_lines(const Lines *lines, int lone_lines, Layout *layout, Text *error) {
    const Rows *rows = &lines->rows;
    int self_counting = 0;
    Row row = {0};
    for (RowCursor cursor = {0}; rows_next(rows, &cursor, &row);)
        self_counting += row.piles[0] == row.count - 1;
    *layout = self_counting == rows->count ? LAYOUT_COUNTED : LAYOUT_LINES;
    if (*layout == LAYOUT_COUNTED && row.count == 1)
        return true;
    if (has_named_columns(lines))
        return fail_columns(lines, error);
    /* A column of 1,5 and 2, or of 1,200 and 3,400, only looks like short rows. */
    if (lone_lines + lines->comma_lines == rows->count &&
        (lone_lines > 0 || lines->zero_tail_lines == rows->count ||
         lines->thousands_lines == rows->count))
        return grouping_fail(&lines->first_comma_line, error);
    if (*layout == LAYOUT_LINES)
        return true;
    const Text why =
        text_format(_("\"%s\" may be a pile or a count, as each line starts with its "
                      "own length. Say which with --layout lines or --layout counted."),
                    NUM(rows->piles[0]));
    return fail_at(rows, 0, error, why.s);
}

bool layout_choose(const Lines *lines, Layout *layout, Text *error) {
    const Rows *rows = &lines->rows;
    *layout = LAYOUT_ROW;
    if (rows->count == 1)
        return lines->heading.fields < 2 || strcasecmp(lines->heading.first.text, "id") != 0 ||
               fail_columns(lines, error);
    if (rows->count == rows->pile_count)
        return choose_for_column(lines, layout, error);
    int lone_lines = 0;
    for (int k = 0; k < rows->run_count; k++)
        lone_lines += rows->runs[k].length == 1 ? rows->runs[k].repeat : 0;
    if (rows->runs[0].length > 1)
        return choose_for_lines(lines, lone_lines, layout, error);
    if (choose_under_count(rows, layout, error))
        return true;
    if (lines->comma_lines > 0 && lone_lines > 1 && lone_lines + lines->comma_lines == rows->count)
        grouping_fail(&lines->first_comma_line, error);
    return false;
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
    if (layout != LAYOUT_ROW && !counts_fit(rows, layout == LAYOUT_CASES, COUNT_ANYWHERE, error))
        return READ_REFUSED;
    const int total = rows->pile_count;
    free(rows->runs);
    *rows = (Rows){.piles = rows->piles, .pile_capacity = rows->pile_capacity};
    if (layout != LAYOUT_ROW)
        return cut_at_counts(rows, layout == LAYOUT_CASES, total) ? READ_OK : READ_NO_MEMORY;
    rows->pile_count = total;
    return rows_close(rows, (RowRun){total, 1, 1, 1}) ? READ_OK : READ_NO_MEMORY;
}
