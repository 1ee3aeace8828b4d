#include "row/lines.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/lang.h"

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

/* True for a token of a statement's expected output, which runs until its next input. */
static bool skips_answer(Lines *lines, const Token *token) {
    if (token->kind != TOKEN_WORD)
        return lines->in_answer;
    if (strcasecmp(token->text, "input") == 0 || strstr(token->text, "输入"))
        lines->in_answer = false;
    else if ((strcasecmp(token->text, "output") == 0 || strstr(token->text, "输出")) &&
             lines->rows.count > 0 && !lines->line.has_number) {
        lines->in_answer = true;
        lines->line = (Line){.start = lines->rows.pile_count};
    }
    return lines->in_answer;
}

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
    if (token->cell_ends > (line->tokens > 1 ? 1 : 0))
        blame(lines, token, token_fail_empty_cell);
    if (earlier == 1 && line->first_number.decimals == 0 && token->decimals != 0)
        blame(lines, &line->first_number, fail_numbering);
    line->shared_quotes |= earlier > 0 && line->in_quotes && !token->quotes;
    line->separate_quotes |= earlier > 0 && token->quotes;
    line->comma_first =
        earlier == 1 ? token->gap == GAP_COMMA : line->comma_first && token->gap == GAP_SPACE;
    line->has_number = true;
    line->trailing_numbers++;
    grouping_add(&line->grouping, token);
    return rows_push(&lines->rows, token->value);
}

static bool is_punctuation(const char *word) {
    while (ispunct((unsigned char)*word))
        word++;
    return *word == '\0' || strcmp(word, "•") == 0;
}

/* Whether a line that starts with a word is prose, rather than a row with a flaw or a label. */
static bool is_title(const Line *line, int numbers) {
    if (!line->worded)
        return false;
    if (line->labelled)
        return numbers == 0 || (line->words > 0 && numbers < 3) ||
               (line->bad_numbers > 0 && numbers < 2);
    return line->trailing_numbers < 3 &&
           !(numbers > 0 && line->words == 1 && is_punctuation(line->first.text));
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
        lines->heading = (Heading){line->first, line->fields, only_words ? line->words : 0,
                                   could_be_cell(lines)};
        if (line->faulty && !lines->fault.s[0])
            lines->fault = lines->line_fault;
        return;
    }
    /* Below the numbers, only a bare label between whole rows is harmless. */
    if (!line->labelled || line->faulty || numbers > 0 ||
        rows->runs[rows->run_count - 1].length == 1)
        lines->faulty = !token_fail_pile(&line->first, &lines->fault);
}

static void note_commas(Lines *lines, const Grouping *grouping) {
    if (!grouping_is_one_number(grouping))
        return;
    if (lines->comma_lines++ == 0)
        lines->first_comma_line = grouping->chain;
    lines->zero_tail_lines += grouping->chain.zero_tail;
    lines->thousands_lines += grouping->chain.thousands && grouping->chain.start.digits < 3;
}

static bool end_line(Lines *lines) {
    Line *line = &lines->line;
    Rows *rows = &lines->rows;
    const int numbers = rows->pile_count - line->start;
    if (is_title(line, numbers)) {
        pass_title(lines, numbers);
        return true;
    }
    if (line->comma_first && numbers > 3)
        blame(lines, &line->first_number, fail_numbering);
    if (line->shared_quotes && line->separate_quotes && !line->faulty &&
        grouping_check(&line->grouping, false, &lines->line_fault))
        blame(lines, &line->first, fail_quoted_row);
    if (lines->after_empty_cell && numbers == 1)
        blame(lines, &line->first, token_fail_empty_cell);
    if (line->labelled && numbers == 1 && lines->labelled_lines < rows->pile_count - 1)
        blame(lines, &line->first, fail_lone_label);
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
    return rows_close(rows,
                      (RowRun){numbers, 1, line->first_number.line, line->first_number.column});
}

bool lines_take(Lines *lines, const Token *token) {
    Line *line = &lines->line;
    if (lines->faulty || skips_answer(lines, token))
        return true;
    if (token->kind == TOKEN_NEWLINE || token->kind == TOKEN_END) {
        const bool stored = line->tokens == 0 || end_line(lines);
        lines->after_empty_cell = line->tokens == 0 && (lines->after_empty_cell ||
                                                        (token->quotes && token->cell_ends == 0));
        *line = (Line){.start = lines->rows.pile_count};
        return stored;
    }
    if (line->tokens++ == 0) {
        line->first = *token;
        line->worded = token->kind != TOKEN_NUMBER && token->kind != TOKEN_BAD_NUMBER;
        line->fields = 1;
    }
    line->fields += token->gap >= GAP_TAB;
    line->in_quotes ^= token->quotes == 1;
    if (token->kind == TOKEN_NUMBER)
        return take_number(lines, token);
    if (token->kind == TOKEN_COLON && line->worded && line->trailing_numbers < 2 &&
        !(line->labelled && lines->rows.pile_count - line->start > 1)) {
        start_after_label(lines);
        return true;
    }
    if (line->tokens == 2 && line->has_number &&
        (token->kind == TOKEN_COLON || token->kind == TOKEN_CLOSE))
        blame(lines, &line->first, fail_numbering);
    blame(lines, token, token_fail_pile);
    line->words += token->kind != TOKEN_BAD_NUMBER;
    line->bad_numbers += token->kind == TOKEN_BAD_NUMBER;
    if (line->trailing_numbers < 3)
        line->trailing_numbers = 0;
    if (!line->worded) {
        lines->faulty = true;
        lines->fault = lines->line_fault;
    }
    return true;
}

bool lines_allow_bulk(const Lines *lines) {
    return !lines->faulty && !lines->in_answer && !lines->line.faulty && !lines->line.in_quotes;
}

bool lines_take_column(Lines *lines, int count) {
    Line *line = &lines->line;
    Token *number = &line->first_number;
    const RowRun run = {1, count, number->line, number->column};
    line->start += count;
    number->line += count;
    return rows_close(&lines->rows, run);
}
