/* Collects the numbers that stand outside brackets.
 *
 * Numbers are pushed as they come, and each line is judged at its end. It is then a title, whose
 * numbers are taken back; a row; or an error. A colon after words ends a label, and also takes back
 * what came before it. A line keeps only its first error, which a title or a label excuses. */
#include "reader/lines.h"

static const char FLAW_NUMBERING[] =
    N_("\"%s\" may number the line. Remove it, or put the row in [ ].");

/* The end of a line */

static bool is_punctuation(const char *word) {
    while (ispunct((unsigned char)*word))
        word++;
    return *word == '\0' || strcmp(word, "•") == 0 || strcmp(word, "…") == 0;
}

/* Whether a line that starts with a word is prose, rather than a row with a flaw or a label. */
static bool is_title(const Line *line, int numbers) {
    if (!line->starts_with_word)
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
    static const char *const missing[] = {"nan", "inf", "-inf", "infinity", "-infinity",
                                          "n/a", "na",  "null", "none",     "nil",
                                          "-",   "?",   NULL};
    const Line *line = &lines->line;
    const char *word = line->first.text;

    if (line->tokens == 1)
        return text_is_among(missing, word, strlen(word)) ||
               (lines->header.words == 1 && strpbrk(word, "0123456789"));
    return line->tokens == 2 && line->trailing_numbers == 1 && islower((unsigned char)word[0]);
}

/* Takes back the numbers of a title. Above the rows, it is remembered as a possible header. */
static void skip_title(Lines *lines, int numbers) {
    const Line *line = &lines->line;
    const Rows *rows = &lines->rows;

    lines->rows.pile_count = line->start;
    if (rows->count == 0) {
        const bool only_words = numbers == 0 && !line->labelled;
        const Token *above = &lines->header.first;

        /* A data frame names its index on a line of its own, below the names of its columns. */
        const bool under_names = above->column > 1 && above->line == line->first.line - 1;
        const bool names_index = under_names && line->tokens == 1 && line->first.column == 1;
        lines->column_names = names_index ? lines->header : (ColumnHeader){0};
        lines->header = (ColumnHeader){line->first, line->fields, only_words ? line->words : 0,
                                       could_be_cell(lines)};

        if (!lines->title_error.s[0])
            lines->title_error = lines->line_error;
        return;
    }

    /* Below the numbers, only a bare label between whole rows is harmless. */
    const bool bare_label = line->labelled && !lines->line_error.s[0] && numbers == 0;
    const bool in_column = rows->runs[rows->run_count - 1].length == 1;
    if (!bare_label || in_column)
        token_note(&lines->error, &line->first, line->first.flaw);
}

/* Counts a line that could be one number, for the choice of layout. */
static void note_commas(Lines *lines, const Chain *chain) {
    if (lines->comma_lines++ == 0)
        lines->first_comma_line = *chain;
    lines->zero_tail_lines += lines->rows.piles[lines->rows.pile_count - 1] == 0;
    lines->thousands_lines += chain->thousands && chain->start.digits < 3;
}

/* The errors that show only once the whole line is known. */
static void check_whole_line(Lines *lines, int numbers) {
    Line *line = &lines->line;

    const bool may_name_row = lines->has_matrix && !line->in_matrix && numbers > 0;
    if ((line->comma_first && numbers > ROW_LIKE) || (line->keyed && numbers != 2) || may_name_row)
        token_note(&lines->line_error, &line->first_number, FLAW_NUMBERING);

    const bool mixed_quotes = line->shared_quotes && line->separate_quotes;
    /* A doubt about grouping is reported in place of this fault. */
    if (mixed_quotes && grouping_check(&line->grouping, false, IGNORED))
        token_note(&lines->line_error, &line->first,
                   N_("\"%s\" starts a line where one quoted cell holds several numbers, beside "
                      "other columns. Keep only the piles, or put them in [ ]."));

    if (lines->after_empty_cell && numbers == 1)
        token_note(&lines->line_error, &line->first, FLAW_EMPTY_CELL);

    const bool below_piles = lines->labelled_lines < lines->rows.pile_count - 1;
    if (line->labelled && numbers == 1 && below_piles)
        token_note(
            &lines->line_error, &line->first,
            N_("\"%s\" labels one number below the piles. Remove the line, or start it with #."));
}

/* Makes the line a title, an error or a row. */
static void end_line(Lines *lines) {
    Line *line = &lines->line;
    Rows *rows = &lines->rows;
    const int numbers = rows->pile_count - line->start;

    if (is_title(line, numbers)) {
        skip_title(lines, numbers);
        return;
    }

    check_whole_line(lines, numbers);
    if (lines->line_error.s[0] || !grouping_check(&line->grouping, false, &lines->line_error)) {
        lines->error = lines->line_error;
        if (line->starts_with_word && !line->labelled && !is_punctuation(line->first.text))
            text_sentence(&lines->error, _("If it is a label, put a colon after it."));
        return;
    }

    if (grouping_is_one_number(&line->grouping, numbers))
        note_commas(lines, &line->grouping.chain);
    lines->first_labelled |= line->labelled && rows->count == 0;
    lines->labelled_lines += line->labelled;
    lines->keyed_lines += line->keyed;
    lines->padded_lines += line->padded;
    lines->lone_lines += numbers == 1;

    if (line->continues)
        rows_lengthen(rows, numbers);
    else
        rows_close(rows, (RowRun){numbers, 1, line->first_number.line, line->first_number.column});
}

static void take_line_end(Lines *lines, const Token *token) {
    if (lines->line.tokens > 0) {
        end_line(lines);
        lines->after_empty_cell = false;
    } else if (token->quotes && token->cell_ends == 0) {
        lines->after_empty_cell = true;
    }
    lines->line = (Line){.start = lines->rows.pile_count};
    lines->line_error.s[0] = '\0';
}

/* Within a line */

/* Forgets what stood before the colon. */
static void start_after_label(Lines *lines) {
    Line *line = &lines->line;
    lines->rows.pile_count = line->start;
    line->labelled = true;
    lines->line_error.s[0] = '\0';
    line->words = line->bad_numbers = line->trailing_numbers = 0;
    line->grouping = (Grouping){0};
}

static void take_number(Lines *lines, const Token *token) {
    Line *line = &lines->line;
    const int earlier = lines->rows.pile_count - line->start;
    if (earlier == 0)
        line->first_number = *token;

    const int separators_allowed = line->tokens > 1 ? 1 : 0;
    if (token->cell_ends > separators_allowed)
        token_note(&lines->line_error, token, FLAW_EMPTY_CELL);

    /* As in "1. 5 3 4". */
    const bool after_ordinal =
        earlier == 1 && line->first_number.decimals == 0 && token->decimals != 0;
    if (after_ordinal)
        token_note(&lines->line_error, &line->first_number, FLAW_NUMBERING);

    line->shared_quotes |= earlier > 0 && line->in_quotes && !token->quotes;
    line->separate_quotes |= earlier > 0 && token->quotes;
    if (earlier == 1) {
        line->comma_first = token->gap == GAP_COMMA;
        line->padded |= token->gap == GAP_SPACES || token->gap == GAP_TAB;
        lines->right_edge = token->column + (int)strlen(token->text);
    } else {
        line->comma_first &= token->gap == GAP_SPACE;
    }

    line->trailing_numbers++;
    grouping_add(&line->grouping, token);
    rows_push(&lines->rows, token->value);
}

static bool ends_label(const Lines *lines, const Token *token) {
    const Line *line = &lines->line;
    const bool row_has_begun = line->labelled && lines->rows.pile_count - line->start > 1;

    return token->kind == TOKEN_COLON && line->starts_with_word && line->trailing_numbers < 2 &&
           !row_has_begun;
}

/* Only indexes that count up from 0 are a console's: "1: 5" may number a row. */
static bool ends_key(const Lines *lines, const Token *token) {
    const Line *line = &lines->line;
    const bool after_number = line->tokens == 2 && line->first.kind == TOKEN_NUMBER;

    return token->text[0] == ':' && after_number && line->first.value == lines->keyed_lines;
}

/* Takes what is neither a pile nor the end of a label. Only a title can excuse it. */
static void take_other(Lines *lines, const Token *token) {
    Line *line = &lines->line;

    /* As in "1: 5 3 4" and "1) 5 3 4". */
    const bool ends_ordinal = token->kind == TOKEN_COLON || token->kind == TOKEN_CLOSE;
    if (line->tokens == 2 && line->first.kind == TOKEN_NUMBER && ends_ordinal)
        token_note(&lines->line_error, &line->first, FLAW_NUMBERING);
    token_note(&lines->line_error, token, token->flaw);

    line->words += token->kind != TOKEN_BAD_NUMBER;
    line->bad_numbers += token->kind == TOKEN_BAD_NUMBER;
    if (line->trailing_numbers < ROW_LIKE)
        line->trailing_numbers = 0;

    if (!line->starts_with_word)
        lines->error = lines->line_error;
}

void lines_take(Lines *lines, const Token *token) {
    Line *line = &lines->line;

    if (lines->error.s[0])
        return;
    if (token->kind == TOKEN_NEWLINE || token->kind == TOKEN_END) {
        take_line_end(lines, token);
        return;
    }

    if (line->tokens++ == 0) {
        line->first = *token;
        line->starts_with_word = token->kind != TOKEN_NUMBER && token->kind != TOKEN_BAD_NUMBER;
        line->fields = 1;
    }
    line->fields += token->gap >= GAP_TAB;
    line->in_quotes ^= token->quotes % 2 == 1;

    if (token->kind == TOKEN_NUMBER)
        take_number(lines, token);
    else if (ends_key(lines, token))
        line->keyed = true;
    else if (ends_label(lines, token))
        start_after_label(lines);
    else
        take_other(lines, token);
}

void lines_take_column(Lines *lines, int count) {
    Token *number = &lines->line.first_number;

    rows_close(&lines->rows, (RowRun){1, count, number->line, number->column});
    lines->line.start += count;
    lines->lone_lines += count;
    number->line += count;
}
