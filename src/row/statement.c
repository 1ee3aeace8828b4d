#include "row/statement.h"

#include <ctype.h>
#include <string.h>

#include "base/lang.h"
#include "base/utf8.h"

enum { ROW_LIKE = 3 }; /* numbers together that are a row, whatever words stand by */

/* A stand-in token, to quote `size` bytes of a glance in a message. */
static Token quote(const Input *input, const char *text, size_t size) {
    Token token = {.line = input->line, .column = input->column};
    size_t used = 0;

    for (const char *at = text; at < text + size && used + UTF8_LONGEST < TOKEN_TEXT;)
        used += utf8_encode(utf8_next(&at), token.text + used);
    for (char *tab = strchr(token.text, '\t'); tab; tab = strchr(tab, '\t'))
        *tab = ' ';
    return token;
}

/* Keeps the first doubt. */
static void doubt(Statement *statement, const Token *token, const char *why) {
    if (!statement->doubt.s[0])
        token_fail(token, &statement->doubt, why);
}

/* Whether the heading opens a section, rather than being a title or part of a sentence. */
static bool counts(const Statement *statement, const Head *head, bool starts_line) {
    if (head->kind == HEAD_NONE)
        return false;

    const bool in_lower_case = islower((unsigned char)*head->name);
    const bool like_the_last = islower((unsigned char)statement->heading.text[0]);
    if (!starts_line && in_lower_case && !like_the_last)
        return false;

    const bool is_title = head->kind == HEAD_EXAMPLE || head->kind == HEAD_OTHER;
    return !is_title || statement->section != SECTION_OPENING;
}

static Section section_under(const Statement *statement, HeadKind kind) {
    if (kind == HEAD_SAMPLE || (kind == HEAD_INPUT && statement->under_example))
        return SECTION_SAMPLE;
    if (kind == HEAD_INPUT)
        return SECTION_INPUT;

    /* With no input headings, the rows stand right under the examples' own. */
    const bool resumes = kind == HEAD_EXAMPLE && !statement_has_input(statement);
    return resumes ? SECTION_OPENING : SECTION_UNREAD;
}

static void enter(Statement *statement, HeadKind kind, const Token *heading) {
    statement->section = section_under(statement, kind);
    statement->heading = *heading;
    statement->hint.line = 0;

    if (kind == HEAD_INPUT || kind == HEAD_SAMPLE) {
        if (!statement_has_input(statement))
            statement->doubt.s[0] = '\0';
        statement->last_input = *heading;
    }

    if (kind == HEAD_COLUMNS)
        doubt(statement, heading, _("input and output stand side by side. Keep only the input."));
    if (kind == HEAD_OUTPUT && statement->answered && !statement_has_input(statement))
        doubt(statement, heading,
              _("this is a second output, and no heading says where its input starts. Put "
                "\"Input:\" before each row."));
    if (kind == HEAD_OUTPUT || kind == HEAD_EXAMPLE)
        statement->answered = kind == HEAD_OUTPUT;
}

bool statement_take_heading(Statement *statement, Input *input, const Glance *glance,
                            bool starts_line) {
    if (!starts_line && !strchr(glance->s, ':'))
        return false;

    const Head head = section_head(glance->s, starts_line);
    const bool opens = counts(statement, &head, starts_line);
    if (opens) {
        const Token heading = quote(input, head.name, (size_t)(head.name_end - head.name));
        enter(statement, head.kind, &heading);
        input_skip(input, glance, head.end);
    }

    if (opens || (starts_line && head.kind != HEAD_NONE))
        statement->under_example = head.kind == HEAD_EXAMPLE;
    return opens;
}

/* A sample under a heading in unknown words must not vanish with the section above it. */
static void watch_unread(Statement *statement, const Input *input, const char *line) {
    const bool hints = section_hints_at_input(line);
    const int numbers = section_closing_numbers(line);
    const bool is_count = numbers == 1 && line[strspn(line, "0123456789[] ")] == '\n';
    const bool is_row = numbers > 1 && !section_is_wordy(line);
    const bool row_below = statement->hint.line > 0 && (is_count || is_row);
    if (hints && !row_below)
        statement->hint = quote(input, line, strcspn(line, "\n"));

    const bool row_beside = hints && numbers > 1 && strchr(line, ':');
    if (row_below || row_beside) {
        const Text why = text_format(
            _("\"%s\" may head an input section. Write \"Input:\" there, or remove the line."),
            statement->hint.text);
        doubt(statement, &statement->hint, why.s);
    }

    const bool is_fence = *line == '`' || *line == '~';
    if (!hints && !is_fence)
        statement->hint.line = 0;
}

/* Whether some digit starts a word, unlike those of "a1 a_2". */
static bool has_number(const char *line) {
    for (char before = ' '; *line; before = *line++)
        if (isdigit((unsigned char)*line) && !isalnum((unsigned char)before) && before != '_')
            return true;
    return false;
}

bool statement_reads_line(Statement *statement, const Input *input, const Glance *glance) {
    const char *line = glance->s + strspn(glance->s, " \t>");
    const bool is_rule = line[strspn(line, "-=*_ ")] == '\n' && strcspn(line, "\n") > 2;
    if (is_rule && statement_has_input(statement))
        return false;
    if (!statement_is_watching(statement) || *line == '\n')
        return statement->section != SECTION_UNREAD;

    if (statement->section == SECTION_UNREAD) {
        watch_unread(statement, input, line);
        return false;
    }

    const bool beside_heading = input->line == statement->heading.line;
    const int numbers = section_closing_numbers(line);
    const bool row_beside = beside_heading && (numbers > 1 || isdigit((unsigned char)*line));
    const bool has_row = row_beside || numbers >= ROW_LIKE;
    const bool is_sentence = (section_is_wordy(line) || section_describes_line(line)) && !has_row;

    if (is_sentence)
        statement->section = SECTION_DESCRIPTION;
    else if (has_row || (statement->section == SECTION_INPUT && has_number(line)))
        statement->section = SECTION_SAMPLE;
    return !is_sentence;
}

bool statement_label(const Statement *statement, const Input *input, const Glance *glance,
                     Token *label) {
    const char *line = glance->s + strspn(glance->s, " \t");
    const size_t size = statement->section == SECTION_SAMPLE ? section_label(line) : 0;

    if (size > 0)
        *label = quote(input, line, size - (line[size - 1] == ' '));
    return size > 0;
}

bool statement_pass(Input *input) {
    for (uint32_t next = input_peek(input); next != CHAR_END && next != CHAR_BINARY;
         next = input_peek(input)) {
        input_advance(input);

        /* Chinese has no spaces, so a heading may follow any ASCII character there. */
        const bool ends_ascii = next < UTF8_ASCII_END && input_peek(input) >= UTF8_ASCII_END;
        if (next == '\n' || next == ' ' || next == '\t' || next > CHAR_BINARY || ends_ascii)
            return next == '\n';
    }
    return false;
}
