#include "row/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/lang.h"
#include "base/utf8.h"
#include "row/bulk.h"
#include "row/layout.h"
#include "row/lists.h"

const char *const LAYOUT_NAMES[] = {"row", "lines", "counted", "cases", NULL};

enum {
    IDLE_LIMIT = 1 << 20, /* bytes without a new number */
    COLUMN_AFTER = 8,     /* lines of one number before the fast path is worth a try */
    BULK_SIZE = 4096,
    PREPARED = 65536,   /* piles of memory made ready at a time */
    COUNTS_ALLOWED = 2, /* a full-size row may stand behind its count and that of the cases */
    UNREAD_RUN = 3,     /* numbers together that look like a row */
};

/* One reading. Lists and lines are both collected, and the end decides which count. */
typedef struct {
    InputSource *source;
    void *context;
    size_t idle_bytes;
    int most_numbers;
    bool gave_up;

    Lists lists;
    Lines lines;
    int column_lines, prepared;
    bool line_has_words;
    int unread_numbers; /* outside lists, on lines with no words */
    int outside_run;
    bool unread_row; /* three numbers together outside lists, on any line */
    Input input;
} Reader;

static int numbers_held(const Reader *reader) {
    return reader->lists.rows.pile_count + reader->lines.rows.pile_count;
}

/* Ends endless input that yields no piles. */
static size_t guarded_source(void *context, char *bytes, size_t size) {
    Reader *reader = context;

    if (numbers_held(reader) > reader->most_numbers) {
        reader->most_numbers = numbers_held(reader);
        reader->idle_bytes = 0;
    }

    reader->gave_up = reader->idle_bytes >= IDLE_LIMIT;
    const size_t got = reader->gave_up ? 0 : reader->source(reader->context, bytes, size);
    reader->idle_bytes += got;
    return got;
}

/* Whether the numbers have been regular for long enough to try the fast path. */
static bool is_regular(const Reader *reader, const Token *number, bool in_column) {
    const bool in_list = reader->lists.depth > 0;

    if (in_column && !in_list)
        return reader->column_lines == COLUMN_AFTER;
    if (!in_column && number->gap == GAP_NONE)
        return false;
    return grouping_is_settled(in_list ? &reader->lists.bracket.grouping
                                       : &reader->lines.line.grouping);
}

/* Makes room for one bulk_read. False when memory runs out. */
static bool reserve_bulk(Reader *reader, Rows *rows) {
    const bool long_row =
        rows->pile_count >= PREPARED && rows->pile_count + BULK_SIZE > reader->prepared;
    if (!long_row)
        return rows_reserve(rows, BULK_SIZE);
    if (!rows_reserve(rows, PREPARED))
        return false;

    array_expect_writes(rows->piles + rows->pile_count, PREPARED * sizeof *rows->piles);
    reader->prepared = rows->pile_count + PREPARED;
    return true;
}

/* Reads on from `number` by the fast path, where that is safe. False when memory runs out. */
static bool take_bulk(Reader *reader, const Token *number, TokenKind before) {
    const bool in_list = reader->lists.depth > 0;
    const bool in_column = before == TOKEN_NEWLINE && number->gap == GAP_NONE;
    const bool wanted = in_list ? reader->lists.bracket.innermost
                                : !reader->lists.certain && lines_allow_bulk(&reader->lines);

    reader->column_lines = in_column ? min_int(reader->column_lines + 1, COLUMN_AFTER) : 0;
    if (!wanted || !is_regular(reader, number, in_column))
        return true;

    Rows *rows = in_list ? &reader->lists.rows : &reader->lines.rows;
    if (!reserve_bulk(reader, rows))
        return false;

    const int count =
        bulk_read(&reader->input, number->gap, rows->piles + rows->pile_count, BULK_SIZE);
    rows->pile_count += count;

    if (in_column && !in_list && count > 0)
        return lines_take_column(&reader->lines, count);
    return true;
}

/* Takes a token that is in no bracket. False when memory runs out. */
static bool take_outside(Reader *reader, const Token *token) {
    if (token->kind == TOKEN_NUMBER) {
        reader->outside_run = min_int(reader->outside_run + 1, UNREAD_RUN);
        reader->unread_row |= reader->outside_run == UNREAD_RUN;
        reader->unread_numbers += !reader->line_has_words && reader->unread_numbers < 2;
    } else {
        reader->outside_run = 0;
        reader->line_has_words = token->kind != TOKEN_NEWLINE;
    }

    if (reader->lists.certain)
        return true;
    return lines_take(&reader->lines, token);
}

static ReadStatus refuse(const Token *token, Text *error, const char *why) {
    token_fail(token, error, why);
    return READ_REFUSED;
}

static ReadStatus take(Reader *reader, const Token *token, TokenKind before, Text *error) {
    const bool after_list = before == TOKEN_CLOSE && reader->lists.just_listed;
    const bool multiplies = token->text[0] == '*' && token->text[1] != '*'; /* ** is Markdown */
    if (after_list && multiplies)
        return refuse(token, error, _("\"*\" repeats a list. Write its piles out."));

    bool stored = true;
    if (reader->lists.depth == 0 && token->kind != TOKEN_OPEN) {
        stored = take_outside(reader, token);
    } else {
        const ListOutcome outcome = lists_take(&reader->lists, token, before, error);
        if (outcome == LIST_FAULT)
            return READ_REFUSED;

        stored = outcome != LIST_NO_MEMORY;
        if (outcome == LIST_PROSE) {
            Token aside = reader->lists.open[0];
            aside.kind = TOKEN_WORD;
            stored = take_outside(reader, &aside);
        }
    }

    if (stored && token->kind == TOKEN_NUMBER)
        stored = take_bulk(reader, token, before);
    return stored ? READ_OK : READ_NO_MEMORY;
}

static const char *too_many(void) {
    return _("there are more than 100,000,000 piles, which is the limit.");
}

static ReadStatus scan(Reader *reader, Text *error) {
    Token token = {.kind = TOKEN_NEWLINE};
    ReadStatus status = READ_OK;

    while (status == READ_OK && token.kind != TOKEN_END) {
        const TokenKind before = token.kind;
        token_read(&reader->input, &token);

        if (token.kind == TOKEN_BINARY)
            return refuse(&token, error,
                          _("this is binary data, not text. Save it as text or CSV."));
        if (reader->gave_up && reader->lines.faulty && !reader->lists.certain)
            return READ_OK; /* the earlier fault says more */
        if (reader->gave_up)
            return refuse(&token, error, _("a megabyte of input has passed without a number."));

        status = take(reader, &token, before, error);
        if (numbers_held(reader) > ROW_LIMIT + COUNTS_ALLOWED)
            return refuse(&token, error, too_many());
    }

    return status;
}

/* Accepts the lists as the rows, perhaps with a remark. */
static ReadStatus choose_lists(const Reader *reader, Layout *layout, Text *message) {
    const Lists *lists = &reader->lists;

    if (reader->unread_numbers > 1 && !lists->several) {
        const Text why = text_format(_("\"%s\" opens a list of one number, among numbers in "
                                       "no list. Put the whole row in brackets, or none."),
                                     lists->first.text);
        return refuse(&lists->first, message, why.s);
    }

    if (reader->unread_numbers > 1 || reader->unread_row)
        *message = text_of(_("Numbers outside the brackets were not read."));
    if (*layout == LAYOUT_AUTO)
        *layout = LAYOUT_LINES;
    return READ_OK;
}

/* The same for the lines, whose held-back fault now counts. */
static ReadStatus choose_lines(const Lines *lines, Layout *layout, Text *message) {
    if (lines->faulty) {
        *message = lines->fault;
        return READ_REFUSED;
    }
    if (lines->rows.count == 0) {
        *message = lines->fault;
        text_sentence(message, "%s", _("There are no piles. Write a row like 5 3 4 5."));
        return READ_REFUSED;
    }

    const Token *title = &lines->heading.first;
    const bool could_be_typo = lines->heading.words == 1 &&
                               (utf8_width(title->text) == 1 || strpbrk(title->text, "0123456789"));
    if (could_be_typo)
        *message =
            text_format(_("\"%s\" on line %d was taken for a title."), title->text, title->line);

    if (*layout != LAYOUT_AUTO)
        return READ_OK;

    Text why;
    if (layout_choose(lines, layout, &why))
        return READ_OK;

    *message = why;
    return *layout == LAYOUT_AUTO ? READ_NEEDS_LAYOUT : READ_REFUSED;
}

static ReadStatus read_rows(Reader *reader, Layout layout, Rows *rows, Text *message) {
    input_init(&reader->input, guarded_source, reader);
    ReadStatus status = scan(reader, message);
    if (status != READ_OK)
        return status;

    const bool only_asides = reader->lists.rows.count > 0 && reader->unread_numbers == 0;
    Rows *chosen = NULL;
    if (reader->lists.certain || only_asides) {
        chosen = &reader->lists.rows;
        status = choose_lists(reader, &layout, message);
    } else {
        chosen = &reader->lines.rows;
        status = choose_lines(&reader->lines, &layout, message);
    }
    if (status != READ_OK)
        return status;

    status = layout_apply(chosen, layout, message);
    if (status != READ_OK)
        return status;
    if (chosen->pile_count > ROW_LIMIT)
        return refuse(&(Token){.line = reader->input.line, .column = reader->input.column}, message,
                      too_many());

    *rows = *chosen;
    *chosen = (Rows){0};
    return READ_OK;
}

ReadStatus reader_read(InputSource *source, void *context, Layout layout, Rows *rows,
                       Text *message) {
    *rows = (Rows){0};
    message->s[0] = '\0';

    ReadStatus status = READ_NO_MEMORY;
    Reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->source = source;
        reader->context = context;
        status = read_rows(reader, layout, rows, message);
        rows_free(&reader->lists.rows);
        rows_free(&reader->lines.rows);
        free(reader);
    }

    if (status == READ_NO_MEMORY)
        text_fail_memory(message);
    return status;
}

/* The bytes that reader_read_bytes has yet to hand on. */
typedef struct {
    const char *bytes;
    size_t size;
} Memory;

static size_t memory_source(void *context, char *bytes, size_t size) {
    Memory *memory = context;
    size = size < memory->size ? size : memory->size;

    memcpy(bytes, memory->bytes, size);
    memory->bytes += size;
    memory->size -= size;
    return size;
}

ReadStatus reader_read_bytes(const char *bytes, size_t size, Layout layout, Rows *rows,
                             Text *message) {
    return reader_read(memory_source, &(Memory){bytes, size}, layout, rows, message);
}
