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
    IDLE_LIMIT = 1 << 20,
    COLUMN_AFTER = 8, /* lines of one number before the fast path is worth a try */
    BULK_SIZE = 4096,
    PREPARED = 65536,   /* piles of memory made ready at a time */
    COUNTS_ALLOWED = 2, /* a full-size row may stand behind its count and that of the cases */
};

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

static bool take_bulk(Reader *reader, const Token *number, TokenKind before) {
    const bool in_list = reader->lists.depth > 0;
    const bool in_column = before == TOKEN_NEWLINE && number->gap == GAP_NONE;
    const bool wanted = in_list ? reader->lists.bracket.innermost
                                : !reader->lists.certain && lines_allow_bulk(&reader->lines);
    reader->column_lines = in_column ? min_int(reader->column_lines + 1, COLUMN_AFTER) : 0;
    const bool settled = in_column && !in_list
                             ? reader->column_lines == COLUMN_AFTER
                             : (in_column || number->gap != GAP_NONE) &&
                                   grouping_is_settled(in_list ? &reader->lists.bracket.grouping
                                                               : &reader->lines.line.grouping);
    if (!wanted || !settled)
        return true;
    Rows *rows = in_list ? &reader->lists.rows : &reader->lines.rows;
    const bool long_row =
        rows->pile_count >= PREPARED && rows->pile_count + BULK_SIZE > reader->prepared;
    if (!rows_reserve(rows, long_row ? PREPARED : BULK_SIZE))
        return false;
    if (long_row) {
        array_expect_writes(rows->piles + rows->pile_count, PREPARED * sizeof *rows->piles);
        reader->prepared = rows->pile_count + PREPARED;
    }
    const int count =
        bulk_read(&reader->input, number->gap, rows->piles + rows->pile_count, BULK_SIZE);
    rows->pile_count += count;
    return in_list || !in_column || count == 0 || lines_take_column(&reader->lines, count);
}

static bool take_outside(Reader *reader, const Token *token) {
    reader->outside_run = token->kind == TOKEN_NUMBER ? min_int(reader->outside_run + 1, 3) : 0;
    reader->unread_row |= reader->outside_run == 3;
    if (token->kind == TOKEN_NUMBER)
        reader->unread_numbers += !reader->line_has_words && reader->unread_numbers < 2;
    else
        reader->line_has_words = token->kind != TOKEN_NEWLINE;
    return reader->lists.certain || lines_take(&reader->lines, token);
}

static ReadStatus take(Reader *reader, const Token *token, TokenKind before, Text *error) {
    bool stored = true;
    if (before == TOKEN_CLOSE && reader->lists.just_listed && token->text[0] == '*' &&
        token->text[1] != '*') {
        token_fail(token, error, _("\"*\" repeats a list. Write its piles out."));
        return READ_REFUSED;
    }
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

static ReadStatus refuse(const Token *token, Text *error, const char *why) {
    token_fail(token, error, why);
    return READ_REFUSED;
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

/* Picks the lists or the lines, and the layout that goes with them; NULL with the cause. */
static Rows *choose(Reader *reader, Layout *layout, Text *message) {
    Lists *lists = &reader->lists;
    Lines *lines = &reader->lines;
    if (lists->certain || (lists->rows.count > 0 && reader->unread_numbers == 0)) {
        if (reader->unread_numbers > 1 && !lists->several) {
            const Text why = text_format(_("\"%s\" opens a list of one number, among numbers in "
                                           "no list. Put the whole row in brackets, or none."),
                                         lists->first.text);
            token_fail(&lists->first, message, why.s);
            return NULL;
        }
        if (reader->unread_numbers > 1 || reader->unread_row)
            *message = text_of(_("Numbers outside the brackets were not read."));
        *layout = *layout == LAYOUT_AUTO ? LAYOUT_LINES : *layout;
        return &lists->rows;
    }
    if (lines->faulty) {
        *message = lines->fault;
        return NULL;
    }
    if (lines->rows.count == 0) {
        *message = lines->fault;
        text_sentence(message, "%s", _("There are no piles. Write a row like 5 3 4 5."));
        return NULL;
    }
    Text why;
    const Heading *heading = &lines->heading;
    if (heading->words == 1 &&
        (utf8_width(heading->first.text) == 1 || strpbrk(heading->first.text, "0123456789")))
        *message = text_format(_("\"%s\" on line %d was taken for a title."), heading->first.text,
                               heading->first.line);
    if (*layout != LAYOUT_AUTO || layout_choose(lines, layout, &why))
        return &lines->rows;
    *message = why;
    return NULL;
}

static ReadStatus read_rows(Reader *reader, Layout layout, Rows *rows, Text *message) {
    input_init(&reader->input, guarded_source, reader);
    ReadStatus status = scan(reader, message);
    if (status != READ_OK)
        return status;
    Rows *chosen = choose(reader, &layout, message);
    status = chosen ? layout_apply(chosen, layout, message) : READ_REFUSED;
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
