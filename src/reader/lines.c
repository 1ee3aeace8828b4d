#include "reader/lines.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/lang.h"

enum { ROW_LIKE = 3 }; /* this many numbers together are a row, whatever words stand by */

/* Keeps the first fault of the line. */
static void blame(Lines *lines, const Token *token, bool (*fail)(const Token *, Text *)) {
    if (!lines->line.faulty)
        lines->line.faulty = !fail(token, &lines->line_fault);
}

static bool fail_numbering(const Token *token, Text *error) {
    const Text why = text_format(_("\"%s\" may number the line. Remove it, or put the row in [ ]."),
                                 token->text);
    return token_fail(token, error, why.s);
}

static bool fail_lone_label(const Token *token, Text *error) {
    const Text why = text_format(
        _("\"%s\" labels one number below the piles. Remove the line, or start it with #."),
        token->text);
    return token_fail(token, error, why.s);
}

static bool fail_quoted_row(const Token *token, Text *error) {
    const Text why =
        text_format(_("\"%s\" starts a line where one quoted cell holds several numbers, beside "
                      "other columns. Keep only the piles, or put them in [ ]."),
                    token->text);
    return token_fail(token, error, why.s);
}

/* Forgets what stood before the colon. */
static void start_after_label(Lines *lines) {
    Line *line = &lines->line;
    lines->rows.pile_count = line->start;
    line->labelled = true;
    line->faulty = false;
    line->words = line->bad_numbers = line->trailing_numbers = 0;
    line->grouping = (Grouping){0};
}

static bool take_number(Lines *lines, const Token *token) {
    Line *line = &lines->line;
    const int earlier = lines->rows.pile_count - line->start;
    if (earlier == 0)
        line->first_number = *token;

    const int separators_allowed = line->tokens > 1 ? 1 : 0;
    if (token->cell_ends > separators_allowed)
        blame(lines, token, token_fail_empty_cell);

    /* As in "1. 5 3 4". */
    const bool after_ordinal =
        earlier == 1 && line->first_number.decimals == 0 && token->decimals != 0;
    if (after_ordinal)
        blame(lines, &line->first_number, fail_numbering);

    line->shared_quotes |= earlier > 0 && line->in_quotes && !token->quotes;
    line->separate_quotes |= earlier > 0 && token->quotes;
    if (earlier == 1)
        line->comma_first = token->gap == GAP_COMMA;
    else
        line->comma_first &= token->gap == GAP_SPACE;

    line->padded |= earlier == 1 && (token->gap == GAP_SPACES || token->gap == GAP_TAB);
    if (earlier == 1)
        lines->right_edge = token->column + (int)strlen(token->text);
    line->has_number = true;
    line->trailing_numbers++;
    grouping_add(&line->grouping, token);
    return rows_push(&lines->rows, token->value);
}

static bool is_punctuation(const char *word) {
    while (ispunct((unsigned char)*word))
        word++;
    return *word == '\0' || strcmp(word, "•") == 0 || strcmp(word, "…") == 0;
}

/* Whether a line that starts with a word is prose, rather than a row with a flaw or a label. */
static bool is_title(const Line *line, int numbers) {
    if (!line->worded)
        return false;

    if (line->labelled) {
        const bool mostly_words = line->words > 0 && numbers < ROW_LIKE;
        const bool mostly_flaws = line->bad_numbers > 0 && numbers < 2;
        return numbers == 0 || mostly_words || mostly_flaws;
    }

    const bool bulleted = numbers > 0 && line->words == 1 && is_punctuation(line->first.text);
    return line->trailing_numbers < ROW_LIKE && !bulleted;
}

/* Above a column, a first cell that is damaged looks just like a header. */
static bool could_be_cell(const Lines *lines) {
    static const char *const missing[] = {"nan", "inf",  "-inf", "infinity", "-infinity", "n/a",
                                          "na",  "null", "none", "nil",      "-",         "?"};
    const Line *line = &lines->line;
    const char *word = line->first.text;

    for (int k = 0; k < COUNT_OF(missing); k++)
        if (line->tokens == 1 && strcasecmp(word, missing[k]) == 0)
            return true;

    if (line->tokens == 1)
        return lines->heading.words == 1 && strpbrk(word, "0123456789");
    return line->tokens == 2 && line->trailing_numbers == 1 && islower((unsigned char)word[0]);
}

static void pass_title(Lines *lines, int numbers) {
    const Line *line = &lines->line;
    const Rows *rows = &lines->rows;

    lines->rows.pile_count = line->start;
    if (rows->count == 0) {
        const bool only_words = !line->has_number && !line->labelled;
        const Token *above = &lines->heading.first;

        /* A data frame names its index on a line of its own, below the names of its columns. */
        const bool under_names = above->column > 1 && above->line == line->first.line - 1;
        const bool names_index = under_names && line->tokens == 1 && line->first.column == 1;
        lines->column_names = names_index ? lines->heading : (Heading){0};
        lines->heading = (Heading){line->first, line->fields, only_words ? line->words : 0,
                                   could_be_cell(lines)};

        if (line->faulty && !lines->fault.s[0])
            lines->fault = lines->line_fault;
        return;
    }

    /* Below the numbers, only a bare label between whole rows is harmless. */
    const bool bare_label = line->labelled && !line->faulty && numbers == 0;
    const bool in_column = rows->runs[rows->run_count - 1].length == 1;
    if (!bare_label || in_column)
        lines->faulty = !token_fail_pile(&line->first, &lines->fault);
}

/* Counts the lines that could be one number, for the choice of layout. */
static void note_commas(Lines *lines, const Grouping *grouping) {
    if (!grouping_is_one_number(grouping))
        return;

    if (lines->comma_lines++ == 0)
        lines->first_comma_line = grouping->chain;
    lines->zero_tail_lines += grouping->chain.zero_tail;
    lines->thousands_lines += grouping->chain.thousands && grouping->chain.start.digits < 3;
}

/* The faults that show only once the whole line is known. */
static void blame_shape(Lines *lines, int numbers) {
    Line *line = &lines->line;

    const bool may_name_row = lines->has_matrix && !line->in_matrix && numbers > 0;
    if ((line->comma_first && numbers > ROW_LIKE) || (line->keyed && numbers != 2) || may_name_row)
        blame(lines, &line->first_number, fail_numbering);

    const bool mixed_quotes = line->shared_quotes && line->separate_quotes;
    if (mixed_quotes && !line->faulty && grouping_check(&line->grouping, false, &lines->line_fault))
        blame(lines, &line->first, fail_quoted_row);

    if (lines->after_empty_cell && numbers == 1)
        blame(lines, &line->first, token_fail_empty_cell);

    const bool below_piles = lines->labelled_lines < lines->rows.pile_count - 1;
    if (line->labelled && numbers == 1 && below_piles)
        blame(lines, &line->first, fail_lone_label);
}

/* Makes the line a title, a fault or a row. False when memory runs out. */
static bool end_line(Lines *lines) {
    Line *line = &lines->line;
    Rows *rows = &lines->rows;
    const int numbers = rows->pile_count - line->start;

    if (is_title(line, numbers)) {
        pass_title(lines, numbers);
        return true;
    }

    blame_shape(lines, numbers);
    if (line->faulty || !grouping_check(&line->grouping, false, &lines->line_fault)) {
        lines->faulty = true;
        lines->fault = lines->line_fault;
        if (line->worded && !line->labelled && !is_punctuation(line->first.text))
            text_sentence(&lines->fault, "%s", _("If it is a label, put a colon after it."));
        return true;
    }

    note_commas(lines, &line->grouping);
    lines->first_labelled |= line->labelled && rows->count == 0;
    lines->labelled_lines += line->labelled;
    lines->keyed_lines += line->keyed;
    lines->padded_lines += line->padded;

    if (line->continues)
        return rows_lengthen(rows, numbers);
    return rows_close(rows,
                      (RowRun){numbers, 1, line->first_number.line, line->first_number.column});
}

static bool take_line_end(Lines *lines, const Token *token) {
    bool stored = true;

    if (lines->line.tokens > 0) {
        stored = end_line(lines);
        lines->after_empty_cell = false;
    } else if (token->quotes && token->cell_ends == 0) {
        lines->after_empty_cell = true;
    }

    lines->line = (Line){.start = lines->rows.pile_count};
    return stored;
}

static bool ends_label(const Lines *lines, const Token *token) {
    const Line *line = &lines->line;
    const bool row_has_begun = line->labelled && lines->rows.pile_count - line->start > 1;

    return token->kind == TOKEN_COLON && line->worded && line->trailing_numbers < 2 &&
           !row_has_begun;
}

/* Only indexes that count up from 0 are a console's: "1: 5" may number a row. */
static bool ends_key(const Lines *lines, const Token *token) {
    const Line *line = &lines->line;
    const bool after_number = line->tokens == 2 && line->first.kind == TOKEN_NUMBER;

    return token->text[0] == ':' && after_number && line->first.value == lines->keyed_lines;
}

/* Takes what is neither a pile nor the end of a label. Only a title can excuse it. */
static void take_stray(Lines *lines, const Token *token) {
    Line *line = &lines->line;

    /* As in "1: 5 3 4" and "1) 5 3 4". */
    const bool ends_ordinal = token->kind == TOKEN_COLON || token->kind == TOKEN_CLOSE;
    if (line->tokens == 2 && line->has_number && ends_ordinal)
        blame(lines, &line->first, fail_numbering);
    blame(lines, token, token_fail_pile);

    line->words += token->kind != TOKEN_BAD_NUMBER;
    line->bad_numbers += token->kind == TOKEN_BAD_NUMBER;
    if (line->trailing_numbers < ROW_LIKE)
        line->trailing_numbers = 0;

    if (!line->worded) {
        lines->faulty = true;
        lines->fault = lines->line_fault;
    }
}

bool lines_take(Lines *lines, const Token *token) {
    Line *line = &lines->line;

    if (lines->faulty)
        return true;
    if (token->kind == TOKEN_NEWLINE || token->kind == TOKEN_END)
        return take_line_end(lines, token);

    if (line->tokens++ == 0) {
        line->first = *token;
        line->worded = token->kind != TOKEN_NUMBER && token->kind != TOKEN_BAD_NUMBER;
        line->fields = 1;
    }
    line->fields += token->gap >= GAP_TAB;
    line->in_quotes ^= token->quotes == QUOTES_ODD;

    if (token->kind == TOKEN_NUMBER)
        return take_number(lines, token);

    if (ends_key(lines, token))
        line->keyed = true;
    else if (ends_label(lines, token))
        start_after_label(lines);
    else
        take_stray(lines, token);
    return true;
}

void lines_take_place(Lines *lines, int index, const Token *place) {
    const Rows *rows = &lines->rows;
    const bool has_vector = lines->printed && rows->count > 0;
    const int above = has_vector ? rows->runs[rows->run_count - 1].length : 0;

    lines->printed = true;
    lines->line.continues = has_vector && index == above + 1;
    if (index == 1 || lines->line.continues || lines->faulty)
        return;

    const Text why = text_format(_("the index [%d] should be [%d], so piles are missing, or it "
                                   "numbers the line. Print all of them, or remove it."),
                                 index, above + 1);
    lines->faulty = !token_fail(place, &lines->fault, why.s);
}

void lines_take_matrix(Lines *lines, int index, bool is_heading, const Token *place) {
    lines->has_matrix = true;
    lines->line.in_matrix = !is_heading;
    lines->matrix_rows = is_heading ? 0 : lines->matrix_rows + 1;

    const int expected = is_heading ? 1 : lines->matrix_rows;
    if (index != expected && !lines->faulty)
        lines->faulty =
            !token_fail(place, &lines->fault,
                        _("the matrix is wrapped or cut here. Print one row of it at a time."));
}

void lines_take_footer(Lines *lines, int count, bool names_type) {
    if (count > 0)
        lines->footer.count = count;
    if (names_type && lines->footer.below == 0)
        lines->footer.below = lines->rows.count;
}

bool lines_allow_bulk(const Lines *lines) {
    return !lines->faulty && !lines->line.faulty;
}

bool lines_take_column(Lines *lines, int count) {
    Line *line = &lines->line;
    Token *number = &line->first_number;
    const RowRun run = {1, count, number->line, number->column};

    line->start += count;
    number->line += count;
    return rows_close(&lines->rows, run);
}
