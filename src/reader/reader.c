/* The reader makes one pass over the input, and holds only the numbers. When the input could be
 * read in two ways, it refuses and says why. This file drives the stages, each of which hides one
 * kind of noise from the later ones:
 *
 *   input       decodes bytes, and folds lookalikes to ASCII
 *   statement   follows the headings of a pasted problem statement, and says which lines are read
 *   printout    skips the prompts, lengths and type names that programs print
 *   token       cuts the rest into numbers, words and brackets
 *   passage     makes rows of one sample, from its lists in brackets or its `lines` outside them
 *   layout      decides which numbers are counts or indexes
 *
 * Most errors are stored rather than returned at once, because a later list or input heading would
 * make their text irrelevant. */
#include "reader/reader.h"

#include "reader/passage.h"
#include "reader/printout.h"
#include "reader/statement.h"

const char *const LAYOUT_NAMES[] = {[LAYOUT_ROW] = "row",
                                    [LAYOUT_LINES] = "lines",
                                    [LAYOUT_COUNTED] = "counted",
                                    [LAYOUT_CASES] = "cases",
                                    [LAYOUT_AUTO] = NULL};

enum {
    IDLE_LIMIT = 1 << 20, /* bytes without a new number */
    TITLE_LINES = 30,     /* a page may have its menus above the title */
    COUNTS_ALLOWED = 2,   /* a full-size row may stand behind its count and that of the cases */
};

static const char FLAW_NO_ROW[] =
    N_("\"%s\" heads no row of piles. Put one right below it, with no sentence between.");

/* What the reader does next. Headings are looked for even in a line that is skipped. */
typedef enum { AT_LINE_START, READING_LINE, SKIPPING_LINE } LineState;

/* One reading. It goes on for as long as `status` is READ_OK. */
typedef struct {
    ByteSource *source;
    void *context;
    size_t idle_bytes; /* read since `most_numbers` last rose */
    int most_numbers;
    bool gave_up;

    Layout layout;
    Rows rows; /* of the passages that have ended */
    ReadStatus status;
    Text *message;
    bool has_counted; /* some sample certainly starts with a count */
    Text count_error; /* for a sample that only may, unless `has_counted` settles it */

    LineState state;
    bool wrapped;  /* the next token stands in np.int64( ) or the like */
    bool asked;    /* the last line was a prompt that asks for a size */
    Token comment; /* the first that has a number; its line is 0 if none */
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

static void refuse(Reader *reader, Text message) {
    reader->status = READ_REFUSED;
    *reader->message = message;
}

/* `flaw` is as for token_note. */
static void refuse_at(Reader *reader, Token place, const char *flaw) {
    refuse(reader, token_error(&place, _(flaw), place.text));
}

static void check_size(Reader *reader, int allowed) {
    if (reader->status == READ_OK && numbers_held(reader) > allowed)
        refuse_at(reader, here(reader, TOKEN_END),
                  N_("there are more than 100,000,000 piles, which is the limit."));
}

/* Passages */

static void take_token(Reader *reader, const Token *token) {
    Passage *passage = &reader->passage;

    passage_take(passage, token, &reader->input);
    if (passage->lists.rows.out_of_memory || passage->lines.rows.out_of_memory)
        reader->status = READ_NO_MEMORY;
    check_size(reader, ROW_LIMIT + COUNTS_ALLOWED);
}

/* Adds the passage's rows to the rest, in a layout of their own. */
static void keep_passage(Reader *reader, bool is_sample) {
    Passage *passage = &reader->passage;
    Layout layout = reader->layout;
    reader->status = passage_finish(passage, is_sample, &layout, &reader->rows, reader->message);
    reader->has_counted |= reader->status == READ_OK && layout == LAYOUT_COUNTED;

    /* A sample such as 1 above 7 is settled by the others, which may be yet to come. */
    const Rows *lines = &passage->lines.rows;
    const bool may_be_counted =
        reader->status == READ_NEEDS_LAYOUT && reader->layout == LAYOUT_AUTO &&
        lines->count == lines->pile_count && lines->piles[0] == lines->count - 1;
    if (may_be_counted && statement_has_input(&reader->statement)) {
        if (!reader->count_error.s[0])
            reader->count_error = *reader->message;
        reader->message->s[0] = '\0';
        reader->status = passage_finish(passage, is_sample, &(Layout){LAYOUT_COUNTED},
                                        &reader->rows, reader->message);
    }

    passage_reset(passage);
    check_size(reader, ROW_LIMIT);
}

/* Ends the passage that `statement` was in. Only a sample's or a whole input's is kept. */
static void end_passage(Reader *reader, const Statement *statement, bool is_kept) {
    const Passage *passage = &reader->passage;
    const Token *heading = &statement->heading;
    const bool has_numbers = passage->lines.rows.pile_count > 1 || passage->lists.several;
    const bool may_be_sample = has_numbers && !passage_error(passage);
    if (statement->section == SECTION_DESCRIPTION && may_be_sample) {
        refuse_at(reader, *heading, FLAW_NO_ROW);
        return;
    }
    if (!is_kept) {
        passage_reset(&reader->passage);
        return;
    }

    const Token end = here(reader, TOKEN_END);
    take_token(reader, &end);
    if (reader->status != READ_OK)
        return;

    const bool is_empty = passage_numbers(passage) == 0 && !passage_error(passage);
    const bool has_other_cause = heading->line > 0 || passage->lines.title_error.s[0];
    if (is_empty && reader->comment.line > 0 && !has_other_cause)
        refuse_at(reader, reader->comment,
                  N_("this is a comment, and there are no piles outside "
                     "comments. Remove the # or // before the row."));
    else if (!is_empty || heading->line == 0)
        keep_passage(reader, statement_has_input(statement));
    else if (statement_has_input(statement))
        refuse_at(reader, *heading, FLAW_NO_ROW);
    else
        refuse_at(reader, *heading,
                  N_("\"%s\" heads text that is not read, and there is no input "
                     "section. Remove the heading, or add one."));
}

/* Scanning */

/* Takes the heading that `preview` starts with, if any, and ends the section above it. */
static bool take_heading(Reader *reader, const Preview *preview) {
    const Lists *lists = &reader->passage.lists;
    const bool in_object = lists->depth > 0 && lists->open[0].bracket == '}';
    if (in_object && reader->state != SKIPPING_LINE && !reader->passage.error.s[0])
        return false; /* "input:" is a key there */

    Statement *statement = &reader->statement;
    const Statement above = *statement;
    if (!statement_take_heading(statement, &reader->input, preview, reader->state == AT_LINE_START))
        return false;

    const Token line_end = here(reader, TOKEN_NEWLINE);
    if (statement_has_input(statement))
        end_passage(reader, &above, above.section == SECTION_SAMPLE);
    else
        take_token(reader, &line_end);

    reader->state = AT_LINE_START;
    return true;
}

/* Takes what a printout or a label starts the line with. Returns whether the rest is to be taken
 * for a line of its own. */
static bool take_line_prefix(Reader *reader, const Preview *preview) {
    const Lines *lines = &reader->passage.lines;
    unsigned places = PLACE_LINE_START;
    places |= lines->keyed_lines > 0 ? PLACE_BELOW_KEYS : 0;
    places |= lines->printed ? PLACE_BELOW_VECTOR : 0;
    places |= reader->asked ? PLACE_BELOW_QUESTION : 0;

    if (passage_take_single(&reader->passage, preview))
        return false;

    const PrintedKind kind = printout_take(&reader->passage, &reader->input, preview, places);
    const bool is_blank = preview->s[strspn(preview->s, " \t")] == '\n';
    reader->wrapped = kind == PRINTED_WRAPPER;
    if (!is_blank)
        reader->asked = kind == PRINTED_QUESTION;

    if (kind == PRINTED_NOTHING)
        passage_take_label(&reader->passage, statement_label(&reader->statement, preview));
    return kind == PRINTED_NOISE;
}

/* Deals with all that only the start of a line can be. */
static void start_line(Reader *reader) {
    Input *input = &reader->input;
    Statement *statement = &reader->statement;

    if (input->line <= TITLE_LINES && !statement_has_input(statement))
        statement_take_title(statement, input_preview(input).s);

    if (!statement_checks_every_line(statement) && !reader->asked && input_leads_to_number(input)) {
        reader->state = READING_LINE;
        return;
    }

    const Preview preview = input_preview(input);
    if (take_heading(reader, &preview))
        return;

    if (!statement_reads_line(statement, &preview))
        reader->state = SKIPPING_LINE;
    else if (statement_has_input(statement) && preview.s[0] == '>') /* a quotation */
        input_skip(input, &preview, preview.s + 1);
    else if (!take_line_prefix(reader, &preview))
        reader->state = READING_LINE;
}

/* Passes one character of a line that is not read, and looks for a heading if one could follow. */
static void skip_character(Reader *reader) {
    Input *input = &reader->input;
    const uint32_t next = input_peek(input);
    input_advance(input);

    /* Chinese has no spaces, so a heading may follow any ASCII character there. */
    const bool ends_ascii = next < UTF8_ASCII_END && input_peek(input) >= UTF8_ASCII_END;
    const bool is_gap =
        next == ' ' || next == '\t' || next == CHAR_NO_BREAK_SPACE || next == CHAR_LIST_COMMA;
    if (next == '\n') {
        reader->state = AT_LINE_START;
    } else if (is_gap || ends_ascii) {
        const Preview preview = input_preview(input);
        take_heading(reader, &preview);
    }
}

static void read_token(Reader *reader) {
    Input *input = &reader->input;
    Token token;
    token_read_gap(input, &token);
    if (token.comment_column > 0 && reader->comment.line == 0)
        reader->comment = (Token){.line = input->line, .column = token.comment_column};

    if (token_may_be_word(input)) {
        const Preview preview = input_preview(input);
        if (!token.quotes && take_heading(reader, &preview))
            return;

        const PrintedKind kind = printout_take(&reader->passage, input, &preview, PLACE_IN_LINE);
        reader->wrapped |= kind == PRINTED_WRAPPER;
        if (kind != PRINTED_NOTHING && kind != PRINTED_WRAPPER)
            return;

        const bool after_list =
            reader->passage.before == TOKEN_CLOSE && reader->passage.lists.certain;
        if (after_list)
            passage_take_label(&reader->passage, statement_label(&reader->statement, &preview));
    }
    if (input_has_ended(input))
        return;

    token_read(input, &token);
    if (reader->wrapped && input_peek(input) == ')')
        input_advance(input);
    reader->wrapped = false;
    if (token.kind == TOKEN_NEWLINE)
        reader->state = AT_LINE_START;

    if (!reader->gave_up) /* or else the token may be cut short */
        take_token(reader, &token);
}

/* Ends a reading that has come to the end of the text, or to where it stops being text. */
static void finish(Reader *reader) {
    const Statement *statement = &reader->statement;
    const Text *stored_error = passage_error(&reader->passage);
    const bool is_kept = statement->section == SECTION_SAMPLE || !statement_has_input(statement);

    const Token end = here(reader, TOKEN_END);
    if (input_peek(&reader->input) == CHAR_BINARY)
        refuse_at(reader, end, N_("this is binary data, not text. Save it as text or CSV."));
    else if (reader->gave_up && stored_error)
        refuse(reader, *stored_error);
    else if (reader->gave_up)
        refuse_at(reader, end, N_("a megabyte of input has passed without a number."));
    else if (statement->error.s[0])
        refuse(reader, statement->error);
    else
        end_passage(reader, statement, is_kept);
    if (reader->status != READ_OK)
        return;

    if (reader->rows.count == 0) {
        refuse_at(reader, statement->last_input, FLAW_NO_ROW);
    } else if (reader->count_error.s[0] && !reader->has_counted) {
        reader->status = READ_NEEDS_LAYOUT;
        *reader->message = reader->count_error;
    }
}

ReadStatus reader_read(ByteSource *source, void *context, Layout layout, Rows *rows,
                       Text *message) {
    Reader reader = {.source = source, .context = context, .layout = layout, .message = message};
    message->s[0] = '\0';
    input_init(&reader.input, guarded_source, &reader);

    while (reader.status == READ_OK && !input_has_ended(&reader.input)) {
        if (reader.state == AT_LINE_START)
            start_line(&reader);
        else if (reader.state == SKIPPING_LINE)
            skip_character(&reader);
        else
            read_token(&reader);
    }
    if (reader.status == READ_OK)
        finish(&reader);
    input_free(&reader.input);
    passage_reset(&reader.passage);

    *rows = reader.rows;
    rows->titled_game = reader.statement.titled_game;
    if (reader.status != READ_OK)
        rows_free(rows);
    if (reader.status == READ_NO_MEMORY)
        *message = text_no_memory();
    return reader.status;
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
