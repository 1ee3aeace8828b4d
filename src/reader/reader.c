#include "reader/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/lang.h"
#include "reader/passage.h"
#include "reader/statement.h"

const char *const LAYOUT_NAMES[] = {"row", "lines", "counted", "cases", NULL};

enum {
    IDLE_LIMIT = 1 << 20, /* bytes without a new number */
    COUNTS_ALLOWED = 2,   /* a full-size row may stand behind its count and that of the cases */
};

/* One reading. */
typedef struct {
    InputSource *source;
    void *context;
    size_t idle_bytes;
    int most_numbers;
    bool gave_up;

    Layout layout;
    Rows rows; /* of the passages that have ended */
    Text *message;
    bool has_counted; /* some sample is counted beyond doubt */
    Text count_doubt; /* about one that was taken for counted in that hope */

    bool starts_line, passing; /* passing: this line is not read */
    bool wrapped;              /* the next token stands in np.int64( ) or the like */
    bool asked;                /* the last line was a prompt that asks for a size */
    Token comment;             /* the first that has a number; its line is 0 if none */
    Statement statement;
    Passage passage;
    Input input;
} Reader;

static int numbers_held(const Reader *reader) {
    return reader->rows.pile_count + passage_numbers(&reader->passage);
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

/* A stand-in token of `kind` where the reader is. */
static Token here(const Reader *reader, TokenKind kind) {
    return (Token){.kind = kind, .line = reader->input.line, .column = reader->input.column};
}

static ReadStatus refuse(Reader *reader, Token token, const char *why) {
    token_fail(&token, reader->message, why);
    return READ_REFUSED;
}

static ReadStatus check_size(Reader *reader, int allowed) {
    if (numbers_held(reader) <= allowed)
        return READ_OK;
    return refuse(reader, here(reader, TOKEN_END),
                  _("there are more than 100,000,000 piles, which is the limit."));
}

static ReadStatus take(Reader *reader, const Token *token) {
    if (!passage_take(&reader->passage, token, &reader->input))
        return READ_NO_MEMORY;
    return check_size(reader, ROW_LIMIT + COUNTS_ALLOWED);
}

static ReadStatus refuse_empty(Reader *reader, const Token *heading) {
    const Text why = text_format(
        _("\"%s\" heads no row of piles. Put one right below it, with no sentence between."),
        heading->text);
    return refuse(reader, *heading, why.s);
}

/* Adds the passage's rows to the rest, in a layout of their own. */
static ReadStatus keep_passage(Reader *reader) {
    Passage *passage = &reader->passage;
    Layout layout = reader->layout;
    ReadStatus status = passage_finish(passage, &layout, &reader->rows, reader->message);
    reader->has_counted |= status == READ_OK && layout == LAYOUT_COUNTED;

    /* A sample such as 1 above 7 is settled by the others, which may be yet to come. */
    const Rows *lines = &passage->lines.rows;
    const bool may_be_counted = status == READ_NEEDS_LAYOUT && reader->layout == LAYOUT_AUTO &&
                                lines->count == lines->pile_count &&
                                lines->piles[0] == lines->count - 1;
    if (may_be_counted && statement_has_input(&reader->statement)) {
        if (!reader->count_doubt.s[0])
            reader->count_doubt = *reader->message;
        reader->message->s[0] = '\0';
        status = passage_finish(passage, &(Layout){LAYOUT_COUNTED}, &reader->rows, reader->message);
    }

    passage_free(passage);
    return status == READ_OK ? check_size(reader, ROW_LIMIT) : status;
}

/* Ends the passage that `statement` was in. Only a sample's or a whole input's is kept. */
static ReadStatus end_passage(Reader *reader, const Statement *statement, bool is_kept) {
    const Passage *passage = &reader->passage;
    const bool has_numbers = passage->lines.rows.pile_count > 1 || passage->lists.several;
    const bool may_be_sample = has_numbers && !passage_fault(passage);
    if (statement->section == SECTION_DESCRIPTION && may_be_sample)
        return refuse_empty(reader, &statement->heading);

    if (!is_kept) {
        passage_free(&reader->passage);
        return READ_OK;
    }

    const Token end = here(reader, TOKEN_END);
    const ReadStatus status = take(reader, &end);
    if (status != READ_OK)
        return status;

    const bool is_empty = passage_numbers(passage) == 0 && !passage_fault(passage);
    const bool has_other_cause = statement->heading.line > 0 || passage->lines.fault.s[0];
    if (is_empty && reader->comment.line > 0 && !has_other_cause)
        return refuse(reader, reader->comment,
                      _("this is a comment, and there are no piles outside comments. Remove the # "
                        "or // before the row."));

    reader->passage.is_sample = statement_has_input(statement);
    if (!is_empty || statement->heading.line == 0)
        return keep_passage(reader);
    if (statement_has_input(statement))
        return refuse_empty(reader, &statement->heading);

    const Text why = text_format(_("\"%s\" heads text that is not read, and there is no input "
                                   "section. Remove the heading, or add one."),
                                 statement->heading.text);
    return refuse(reader, statement->heading, why.s);
}

/* Takes the heading that `glance` starts with, if any, and ends the section above it. */
static bool take_heading(Reader *reader, const Glance *glance, ReadStatus *status) {
    const Lists *lists = &reader->passage.lists;
    const bool in_object = lists->depth > 0 && lists->open[0].bracket == '}';
    if (in_object && !reader->passing && !reader->passage.stopped)
        return false; /* "input:" is a key there */

    Statement *statement = &reader->statement;
    const Statement above = *statement;
    if (!statement_take_heading(statement, &reader->input, glance, reader->starts_line))
        return false;

    const Token line_end = here(reader, TOKEN_NEWLINE);
    if (statement_has_input(statement))
        *status = end_passage(reader, &above, above.section == SECTION_SAMPLE);
    else
        *status = take(reader, &line_end);

    reader->starts_line = true;
    reader->passing = false;
    return true;
}

static PrintedKind take_printed(Reader *reader, const Glance *glance, unsigned places) {
    const Token start = here(reader, TOKEN_WORD);
    const Printed printed = printout_take(&reader->input, glance, places);

    passage_take_printed(&reader->passage, printed, &start);
    return printed.kind;
}

static void take_label(Reader *reader, const Glance *glance) {
    Token label;
    if (statement_label(&reader->statement, &reader->input, glance, &label))
        passage_take_label(&reader->passage, &label);
}

/* Takes what a printout or a label starts the line with. Returns whether the rest is to be taken
 * for a line of its own. */
static bool take_lead(Reader *reader, const Glance *glance) {
    const Lines *lines = &reader->passage.lines;
    unsigned places = PLACE_LINE_START;
    places |= lines->keyed_lines > 0 ? PLACE_BELOW_KEYS : 0;
    places |= lines->printed ? PLACE_BELOW_VECTOR : 0;
    places |= reader->asked ? PLACE_BELOW_QUESTION : 0;

    const PrintedKind kind = take_printed(reader, glance, places);
    const bool is_blank = glance->s[strspn(glance->s, " \t")] == '\n';
    reader->wrapped = kind == PRINTED_WRAPPER;
    if (!is_blank)
        reader->asked = kind == PRINTED_QUESTION;

    if (kind == PRINTED_NOTHING)
        take_label(reader, glance);
    return kind == PRINTED_NOISE;
}

/* Deals with all that only the start of a line can be. */
static ReadStatus start_line(Reader *reader) {
    Input *input = &reader->input;
    Statement *statement = &reader->statement;
    ReadStatus status = READ_OK;

    if (statement_is_watching(statement) || reader->asked || !input_leads_to_number(input)) {
        Glance glance;
        input_glance(input, &glance);
        if (take_heading(reader, &glance, &status))
            return status;

        reader->passing = !statement_reads_line(statement, input, &glance);
        const bool is_quoted = statement_has_input(statement) && glance.s[0] == '>';
        if (!reader->passing && is_quoted) {
            input_skip(input, &glance, glance.s + 1);
            return READ_OK;
        }
        if (!reader->passing && take_lead(reader, &glance))
            return READ_OK;
    }

    reader->starts_line = false;
    return status;
}

/* Goes on through a line that is not read, in case a heading stands in it. */
static ReadStatus pass_word(Reader *reader) {
    ReadStatus status = READ_OK;
    reader->starts_line = statement_pass(&reader->input);
    reader->passing = !reader->starts_line;

    if (reader->passing) {
        Glance glance;
        input_glance(&reader->input, &glance);
        take_heading(reader, &glance, &status);
    }
    return status;
}

static ReadStatus read_token(Reader *reader) {
    Input *input = &reader->input;
    ReadStatus status = READ_OK;
    Token token;
    token_read_gap(input, &token);
    if (token.comment_column > 0 && reader->comment.line == 0)
        reader->comment = (Token){.line = input->line, .column = token.comment_column};

    if (token_may_be_word(input)) {
        Glance glance;
        input_glance(input, &glance);
        if (!token.quotes && take_heading(reader, &glance, &status))
            return status;

        const PrintedKind kind = take_printed(reader, &glance, PLACE_IN_LINE);
        reader->wrapped |= kind == PRINTED_WRAPPER;
        if (kind != PRINTED_NOTHING && kind != PRINTED_WRAPPER)
            return READ_OK;

        const bool after_list =
            reader->passage.before == TOKEN_CLOSE && reader->passage.lists.certain;
        if (after_list)
            take_label(reader, &glance);
    }

    token_read(input, &token);
    if (reader->wrapped && input_peek(input) == ')')
        input_advance(input);
    reader->wrapped = false;
    reader->starts_line = token.kind == TOKEN_NEWLINE;

    const bool ends_input = token.kind == TOKEN_END || token.kind == TOKEN_BINARY;
    const bool may_be_cut = reader->gave_up;
    return ends_input || may_be_cut ? READ_OK : take(reader, &token);
}

/* Reads up to the end of the text, or to where it stops being text. */
static ReadStatus scan(Reader *reader) {
    ReadStatus status = READ_OK;
    uint32_t next = input_peek(&reader->input);

    for (; status == READ_OK && next != CHAR_END && next != CHAR_BINARY;
         next = input_peek(&reader->input)) {
        if (reader->starts_line)
            status = start_line(reader);
        else if (reader->passing)
            status = pass_word(reader);
        else
            status = read_token(reader);
    }
    if (status != READ_OK || (next == CHAR_END && !reader->gave_up))
        return status;

    const Text *fault = passage_fault(&reader->passage);
    if (next == CHAR_BINARY)
        return refuse(reader, here(reader, TOKEN_BINARY),
                      _("this is binary data, not text. Save it as text or CSV."));
    if (!fault)
        return refuse(reader, here(reader, TOKEN_END),
                      _("a megabyte of input has passed without a number."));

    *reader->message = *fault; /* which says more */
    return READ_REFUSED;
}

static ReadStatus read_rows(Reader *reader) {
    const Statement *statement = &reader->statement;
    input_init(&reader->input, guarded_source, reader);
    reader->starts_line = true;

    ReadStatus status = scan(reader);
    if (status != READ_OK)
        return status;
    if (statement->doubt.s[0]) {
        *reader->message = statement->doubt;
        return READ_REFUSED;
    }

    const bool is_kept = statement->section == SECTION_SAMPLE || !statement_has_input(statement);
    status = end_passage(reader, statement, is_kept);
    if (status != READ_OK)
        return status;
    if (reader->rows.count == 0)
        return refuse_empty(reader, &statement->last_input);

    if (reader->count_doubt.s[0] && !reader->has_counted) {
        *reader->message = reader->count_doubt;
        return READ_NEEDS_LAYOUT;
    }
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
        reader->layout = layout;
        reader->message = message;
        status = read_rows(reader);

        if (status == READ_OK)
            *rows = reader->rows;
        else
            rows_free(&reader->rows);
        passage_free(&reader->passage);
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
