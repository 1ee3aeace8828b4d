/* Decides which numbers are counts, and where each row ends.
 *
 * There are three steps. A printout's column of indexes is removed. Unless the user named a layout,
 * the shape of the lines chooses one, and a shape that fits two is refused. Then the piles are
 * regrouped in place, without the counts. */
#include "reader/layout.h"

enum {
    FEW_PARAMETERS = 3, /* as in "n k m" */
    FEWEST_INDEXES = 3, /* fewer lines may count up by chance */
};

/* With READ_OK, the layout to go on with. Otherwise, why there is none. */
typedef struct {
    ReadStatus status;
    Layout layout;
    Text why;
} Choice;

static Choice choose(Layout layout) {
    return (Choice){READ_OK, .layout = layout};
}

static Choice refuse(ReadStatus status, Text why) {
    return (Choice){status, .why = why};
}

/* Refuses with a `flaw`, as for token_note, that asks for --layout. */
static Choice ask(Token place, const char *flaw) {
    return refuse(READ_NEEDS_LAYOUT, token_error(&place, _(flaw), place.text));
}

/* Whether the header stands on the line right above the numbers. */
static bool header_touches(const Lines *lines) {
    return lines->header.first.line == lines->rows.runs[0].line - 1;
}

/* Removing a column of indexes */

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

/* What the header shows, by naming every column but the first as a data frame's does. */
static Evidence weigh_header(const Lines *lines, int width) {
    const Rows *rows = &lines->rows;
    const ColumnHeader *names =
        lines->column_names.words > 0 ? &lines->column_names : &lines->header;
    const bool names_the_rest = names->words == width - 1 && lines->labelled_lines == 0;
    if (!names_the_rest || !header_touches(lines) || names->first.cell_ends > 0)
        return INDEX_UNLIKELY;

    /* A paste often loses the header's indent. */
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
    const Evidence evidence = weigh_header(lines, width);
    if (evidence != INDEX_UNLIKELY || width != 2)
        return evidence;

    const bool lined_up = rows->count > 1 && lines->padded_lines == rows->count;
    const bool suggestive = lined_up || (rows->count >= FEWEST_INDEXES && rows->piles[0] == 0);
    return suggestive && counts_up(rows, width) ? INDEX_POSSIBLE : INDEX_UNLIKELY;
}

/* Turns lines of an index and a value into one row of the values. */
static void keep_values(Lines *lines) {
    Rows *rows = &lines->rows;

    for (int k = 0; k < rows->count; k++)
        rows->piles[k] = rows->piles[2 * k + 1];
    rows->runs[0].length = rows->pile_count = rows->count;
    rows->runs[0].repeat = rows->run_count = rows->count = 1;
    lines->printed = true;
}

/* Finds the indexes that a Series, a data frame or a console prints beside its values. Where it is
 * sure, it keeps only the values. Where it is not, it refuses, unless a layout was named. */
static Choice remove_indexes(Lines *lines, Layout layout) {
    const Rows *rows = &lines->rows;
    const bool as_it_stands = layout == LAYOUT_LINES;
    const bool numbered = !as_it_stands && !lines->printed && drop_numbered_names(lines);
    const int width = common_width(rows);
    const Token start = {.line = rows->runs[0].line, .column = rows->runs[0].column};

    if (lines->footer_count > 0 && lines->footer_count != rows->count)
        return refuse(READ_REFUSED,
                      token_error(&start,
                                  _("the printout says it has %d lines of numbers, but has %d. "
                                    "Print all of it, by itself."),
                                  lines->footer_count, rows->count));
    if (width == 1 || lines->printed)
        return choose(layout);

    Evidence evidence = as_it_stands ? INDEX_UNLIKELY : weigh_shape(lines, width);
    if (numbered || lines->lines_above_type > 0 || lines->keyed_lines > 0)
        evidence = INDEX_SURE;
    if (evidence == INDEX_POSSIBLE && layout == LAYOUT_AUTO)
        return ask(start,
                   N_("the first column may be an index. Remove it, or read a row a line with "
                      "--layout lines."));
    if (evidence != INDEX_SURE)
        return choose(layout);

    const bool one_printout =
        (lines->lines_above_type == 0 || lines->lines_above_type == rows->count) &&
        (lines->keyed_lines == 0 || lines->keyed_lines == rows->count);
    if (width != 2 || !one_printout)
        return refuse(READ_REFUSED,
                      token_error(&start, _("the printout has more than an index and one "
                                            "column. Print only the column of piles.")));
    keep_values(lines);
    return choose(layout);
}

/* Checking counts */

/* Where a count may stand. Shape alone decides only when the lines back it up. */
typedef enum { COUNT_ANYWHERE, COUNT_STARTS_LINE, COUNT_ALONE } CountPlace;

/* The line of `pile`. The search goes on from `cursor`, which must not be past it. The column is
 * known only if the pile starts its line, and is otherwise 0. */
static RowRun locate(const Rows *lines, RowCursor *cursor, int pile) {
    const RowRun *run = &lines->runs[cursor->run];
    for (; pile >= cursor->pile + run->length * run->repeat; run++, cursor->run++)
        cursor->pile += run->length * run->repeat;

    const int offset = pile - cursor->pile;
    const int column = offset % run->length == 0 ? run->column : 0;
    return (RowRun){run->length, 1, run->line + offset / run->length, column};
}

/* A stand-in token for `pile`, to quote it in a message. */
static Token pile_token(const Rows *lines, int pile) {
    const RowRun line = locate(lines, &(RowCursor){0}, pile);
    Token token = {.line = line.line, .column = line.column};
    snprintf(token.text, sizeof token.text, "%s", NUM(lines->piles[pile]));
    return token;
}

static Text count_error(const Rows *lines, int pile, int64_t found) {
    const Token count = pile_token(lines, pile);
    return token_error(
        &count,
        _("the count \"%s\" does not match what follows (%s). Correct it, or say what is meant "
          "with --layout row, lines, counted or cases."),
        count.text, NUM(found));
}

/* Whether each count is followed by that many piles. With `cases`, the first number counts the
 * rows. */
static bool counts_fit(const Rows *lines, bool cases, CountPlace place, Text *error) {
    RowCursor cursor = {0};
    int64_t found = 0;
    int at = cases ? 1 : 0;

    for (int last = 0; at < lines->pile_count; found++) {
        const int64_t count = lines->piles[at];
        const int rest = lines->pile_count - at - 1;
        const RowRun line = locate(lines, &cursor, at);
        const bool misplaced = (place != COUNT_ANYWHERE && line.column == 0) ||
                               (place == COUNT_ALONE && line.length > 1);

        /* Contest input often ends with a count of 0. */
        const bool closing_zero = count == 0 && rest == 0 && found > 0 && !cases;
        if (closing_zero && !misplaced)
            return true;
        if (misplaced || (found > 0 && count < 1))
            return text_fail_with(error, count_error(lines, last, lines->pile_count - last - 1));
        if (count < 1 || count > rest)
            return text_fail_with(error, count_error(lines, at, rest));

        last = at;
        at += (int)count + 1;
    }

    if (cases && (found == 0 || found != lines->piles[0]))
        return text_fail_with(error, count_error(lines, 0, found));
    return true;
}

/* Choosing a layout */

/* Every line has one number. */
static Choice choose_for_column(const Lines *lines) {
    const Rows *rows = &lines->rows;
    const ColumnHeader *header = &lines->header;

    if (header->could_be_cell && header_touches(lines)) {
        Text why = {""};
        token_note(&why, &header->first, header->first.flaw);
        text_sentence(&why, _("If the line is a title, start it with #."));
        return refuse(READ_REFUSED, why);
    }

    const int rest = rows->pile_count - 1;
    const bool labelled_as_count = lines->first_labelled && lines->labelled_lines < rows->count;
    if (labelled_as_count)
        return rows->piles[0] == rest ? choose(LAYOUT_COUNTED)
                                      : refuse(READ_NEEDS_LAYOUT, count_error(rows, 0, rest));
    if (rows->piles[0] != rest)
        return choose(LAYOUT_ROW);

    return ask(pile_token(rows, 0),
               N_("\"%s\" may be a pile, or the count of the numbers below it. "
                  "Say which with --layout row or --layout counted."));
}

/* The first line has one number, and some other has more. */
static Choice choose_under_count(const Lines *lines) {
    const Rows *rows = &lines->rows;
    Text why;

    if (counts_fit(rows, false, COUNT_ALONE, &why))
        return choose(LAYOUT_COUNTED);
    if (counts_fit(rows, true, COUNT_STARTS_LINE, &why))
        return choose(LAYOUT_CASES);
    if (counts_fit(rows, false, COUNT_STARTS_LINE, &why))
        return choose(LAYOUT_COUNTED);

    const bool could_be_column = lines->lone_lines + lines->comma_lines == rows->count;
    if (could_be_column && lines->comma_lines > 0 && lines->lone_lines > 1)
        return refuse(READ_REFUSED, grouping_error(&lines->first_comma_line));
    return refuse(READ_NEEDS_LAYOUT, why);
}

static const char FLAW_NAMED_COLUMNS[] =
    N_("\"%s\" heads several named columns. Keep only the column of "
       "piles, or read a row a line with --layout lines.");

static bool has_named_columns(const Lines *lines) {
    const ColumnHeader *header = &lines->header;
    const int width = lines->rows.runs[0].length;

    const bool names_each =
        header->fields >= width || (common_width(&lines->rows) > 0 && header->words == width);
    return lines->labelled_lines == 0 && names_each;
}

/* A column of 1,5 and 2, or of 1,200 and 3,400, only looks like short rows. */
static bool is_column_with_commas(const Lines *lines) {
    const int count = lines->rows.count;
    const bool has_clue =
        lines->lone_lines > 0 || lines->zero_tail_lines == count || lines->thousands_lines == count;
    return has_clue && lines->lone_lines + lines->comma_lines == count;
}

/* The first line has several numbers. */
static Choice choose_for_lines(const Lines *lines) {
    const Rows *rows = &lines->rows;
    int self_counting = 0;
    Row row = {0};
    for (RowCursor cursor = {0}; rows_next(rows, &cursor, &row);)
        self_counting += row.piles[0] == row.count - 1;

    const bool may_be_counted = self_counting == rows->count;
    if (may_be_counted && row.count == 1) /* a closing count of 0 settles it */
        return choose(LAYOUT_COUNTED);

    if (has_named_columns(lines))
        return ask(lines->header.first, FLAW_NAMED_COLUMNS);
    if (is_column_with_commas(lines))
        return refuse(READ_REFUSED, grouping_error(&lines->first_comma_line));
    if (!may_be_counted)
        return choose(LAYOUT_LINES);

    return ask(pile_token(rows, 0),
               N_("\"%s\" may be a pile or a count, as each line starts with its "
                  "own length. Say which with --layout lines or --layout counted."));
}

/* Whether `line` could be a count of `piles` numbers, with parameters beside it. */
static bool heads_piles(const Row *line, int piles) {
    const bool is_short = line->count <= FEW_PARAMETERS || line->count < piles;
    return line->count > 1 && is_short && line->piles[0] == piles;
}

/* Whether the lines start like a judge's "n k" above n piles, or are T cases of that. `lead` is 1
 * with a line for T, and otherwise 0. */
static bool has_parameters(const Rows *lines, int lead) {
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
    return true;
}

static Choice choose_by_shape(const Lines *lines, bool is_sample) {
    const Rows *rows = &lines->rows;
    const ColumnHeader *header = &lines->header;

    const int lead = rows->runs[0].length == 1 ? 1 : 0;
    if (is_sample && has_parameters(rows, lead))
        return ask(
            pile_token(rows, lead),
            N_("\"%s\" counts the piles below, so its line may be parameters, such as n and k. "
               "Keep only the piles, or read a row a line with --layout lines."));
    if (rows->count == 1) {
        const bool is_record = header->fields >= 2 && strcasecmp(header->first.text, "id") == 0;
        return is_record ? ask(header->first, FLAW_NAMED_COLUMNS) : choose(LAYOUT_ROW);
    }
    if (rows->count == rows->pile_count)
        return choose_for_column(lines);
    return rows->runs[0].length > 1 ? choose_for_lines(lines) : choose_under_count(lines);
}

ReadStatus layout_choose(Lines *lines, bool is_sample, Layout *layout, Text *message) {
    Choice choice = remove_indexes(lines, *layout);
    if (choice.status == READ_OK && choice.layout == LAYOUT_AUTO)
        choice = lines->printed ? choose(LAYOUT_LINES) : choose_by_shape(lines, is_sample);
    *layout = choice.layout;

    const Token *title = &lines->header.first;
    const bool could_be_typo = lines->header.words == 1 && !lines->printed &&
                               (utf8_width(title->text) == 1 || strpbrk(title->text, "0123456789"));
    if (choice.status != READ_OK)
        *message = choice.why;
    else if (could_be_typo)
        *message =
            text_format(_("\"%s\" on line %d was taken for a title."), title->text, title->line);
    return choice.status;
}

/* Applying a layout */

ReadStatus layout_apply(Rows *rows, Layout layout, Text *error) {
    if (layout == LAYOUT_LINES)
        return READ_OK;

    const bool cases = layout == LAYOUT_CASES;
    if (layout != LAYOUT_ROW && !counts_fit(rows, cases, COUNT_ANYWHERE, error))
        return READ_NEEDS_LAYOUT;

    const int total = rows->pile_count;
    rows->count = rows->run_count = 0;
    if (layout == LAYOUT_ROW) {
        rows_close(rows, (RowRun){total, 1, 1, 1});
        return READ_OK;
    }

    /* Move the piles down over the counts. Made-up consecutive lines let equal rows share a run. */
    rows->pile_count = 0;
    for (int at = cases ? 1 : 0; at < total && rows->piles[at] > 0;) {
        const int count = (int)rows->piles[at];
        memmove(rows->piles + rows->pile_count, rows->piles + at + 1,
                (size_t)count * sizeof *rows->piles);
        rows->pile_count += count;
        rows_close(rows, (RowRun){count, 1, rows->count, 1});
        at += count + 1;
    }
    return READ_OK;
}
