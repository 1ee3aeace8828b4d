/* Turns bytes into characters for the reader.
 *
 * The buffer holds UTF-8, and is refilled whenever fewer than LOOKAHEAD bytes remain, so looking
 * ahead never has to read. Zeros follow the data, which stops every scan without a test for the
 * end. UTF-16 is converted on its way into the buffer.
 *
 * Characters are folded as they are peeked. The fast path at the end of this file skips all of
 * that, and reads plain numbers straight from the buffer. */
#include "reader/input.h"

enum {
    /* Sizes in bytes. */
    MARKUP_LONGEST = 128,
    PREVIEW_REACH = 512,
    LOOKAHEAD = PREVIEW_REACH + 2 * MARKUP_LONGEST,
    LONGEST_LEAD = 16, /* of spaces, quotes and signs before a number */
    LONGEST_SEPARATOR = 64,
    LONGEST_PILE = 11,

    DOS_END_OF_FILE = 0x1A,
    ESCAPE = 0x1B,
    FIRST_FULL_WIDTH = 0xFF01, /* wide forms of '!' to '~' */
    LAST_FULL_WIDTH = 0xFF5E,
};

/* Only known names are tags, so that vector<int> and 10<sup>9</sup> stay as they are. */
static const char *const INLINE_TAGS[] = {"b",    "strong", "em",   "i",   "u", "code",
                                          "span", "font",   "samp", "var", NULL};
static const char *const BLOCK_TAGS[] = {"br", "p",  "pre", "div", "section", "li", "ul", "h1",
                                         "h2", "h3", "h4",  "h5",  "h6",      "hr", NULL};

/* Filling the buffer */

static void refill(Input *input) {
    if (input->ended || input->size - input->at >= LOOKAHEAD)
        return;

    input->size -= input->at;
    memmove(input->bytes, input->bytes + input->at, input->size);
    input->at = 0;

    while (!input->ended && input->size < LOOKAHEAD) {
        char *end = input->bytes + input->size;
        const size_t room = INPUT_BUFFER - input->size;
        const size_t got = input->utf16 ? decoder_read(input->utf16, end, room)
                                        : input->source(input->context, end, room);
        input->ended = got == 0;
        input->size += got;
    }

    memset(input->bytes + input->size, 0, INPUT_PADDING);
}

/* The source of UTF-16. An odd last byte is completed with a zero, so that a line end appended by
 * a tool that knows nothing of UTF-16 does no harm. */
static size_t read_utf16(void *context, char *bytes, size_t size) {
    Input *input = context;
    size_t got = input->source ? input->source(input->context, bytes, size) : 0;

    if (got == 0)
        input->source = NULL;
    if (got == 0 && input->utf16_bytes % 2 == 1)
        bytes[got++] = '\0';
    input->utf16_bytes += got;
    return got;
}

/* The encoding of text that starts with these bytes, or NULL for UTF-8. With no byte order mark,
 * UTF-16 shows by the zero half of each ASCII character. It is read as UCS-2, in which surrogates
 * are invalid: nothing beyond the basic plane is a digit or a separator. */
static const char *detect_encoding(const char *start) {
    if (memcmp(start, "\xFF\xFE", 2) == 0 || (start[0] && !start[1] && !start[3]))
        return "UCS-2LE";
    if (memcmp(start, "\xFE\xFF", 2) == 0 || (!start[0] && start[1] && !start[2]))
        return "UCS-2BE";
    return NULL;
}

void input_init(Input *input, ByteSource *source, void *context) {
    input->source = source;
    input->context = context;
    input->line = input->column = 1;
    refill(input);

    const char *encoding = input->size >= 2 ? detect_encoding(input->bytes) : NULL;
    if (encoding)
        input->utf16 = decoder_open(encoding, input->bytes, input->size, read_utf16, input);
    if (!input->utf16)
        return;

    /* The decoder has taken over what was read, so start again through it. */
    input->utf16_bytes = input->size;
    input->source = input->ended ? NULL : source;
    input->size = 0;
    input->ended = false;
    refill(input);
}

void input_free(Input *input) {
    decoder_close(input->utf16);
}

/* Folding characters */

/* The size of the HTML tag or entity that `text` starts with, or 0. Sets `meaning` to the space or
 * line end that it stands for. */
static size_t read_markup(const char *text, uint32_t *meaning) {
    static const char space[] = "&nbsp;";
    if (strncmp(text, space, sizeof space - 1) == 0) {
        *meaning = ' ';
        return sizeof space - 1;
    }
    if (text[0] != '<')
        return 0;

    const size_t end = 1 + strcspn(text + 1, "<>\r\n");
    if (end > MARKUP_LONGEST || text[end] != '>')
        return 0;

    const char *name = text + 1 + (text[1] == '/');
    size_t size = 0;
    while (isalnum((unsigned char)name[size]))
        size++;

    /* In "a<b and [5,3]>c" what follows the name is no attribute. */
    const char *rest = name + size + strspn(name + size, " /");
    const bool has_attribute = rest[strspn(rest, "abcdefghijklmnopqrstuvwxyz-")] == '=';
    const bool is_block = text_is_among(BLOCK_TAGS, name, size);
    const bool is_known = is_block || text_is_among(INLINE_TAGS, name, size);
    if (!is_known || (*rest != '>' && !has_attribute))
        return 0;

    *meaning = is_block ? '\n' : ' ';
    return end + 1;
}

/* The ASCII character, or CHAR_ value, that `character` stands for. */
static uint32_t fold(uint32_t character) {
    static const struct {
        uint32_t low, high, folded;
    } folds[] = {
        {0x0085, 0x0085, '\n'},
        {0x00A0, 0x00A0, CHAR_NO_BREAK_SPACE},
        {0x00AB, 0x00AB, '"'},
        {0x00BB, 0x00BB, '"'},
        {0x2007, 0x2009, CHAR_NO_BREAK_SPACE},
        {0x2000, 0x200A, ' '},
        {0x2010, 0x2013, '-'},
        {0x2018, 0x201F, '"'},
        {0x2028, 0x2029, '\n'},
        {0x202F, 0x202F, CHAR_NO_BREAK_SPACE},
        {0x2212, 0x2212, '-'},
        {0x3000, 0x3000, ' '},
        {0x3001, 0x3001, CHAR_LIST_COMMA},
        {0x3002, 0x3002, '.'},
        {0x300C, 0x300F, '"'},
        {0x3010, 0x3010, '['},
        {0x3011, 0x3011, ']'},
        {0xFF0C, 0xFF0C, CHAR_LIST_COMMA},
    };

    if (character == '\r' || character == '\f' || character == '\v' || character == DOS_END_OF_FILE)
        return '\n';
    if (character < ' ' && character != '\t' && character != '\n' && character != ESCAPE)
        return CHAR_BINARY;

    for (int k = 0; character >= UTF8_ASCII_END && k < COUNT_OF(folds); k++)
        if (character >= folds[k].low && character <= folds[k].high)
            return folds[k].folded;
    if (character >= FIRST_FULL_WIDTH && character <= LAST_FULL_WIDTH)
        character -= FIRST_FULL_WIDTH - '!';

    if (character == '|') /* Markdown's cells */
        return '\t';
    if (character == '\\') /* LaTeX's escapes */
        return ' ';
    return character == '\'' || character == '`' ? '"' : character;
}

/* The byte order mark, joiners, zero-width spaces and direction marks. */
static bool is_invisible(uint32_t character) {
    return character == 0xFEFF || character == 0x2060 ||
           (character >= 0x200B && character <= 0x200F) ||
           (character >= 0x202A && character <= 0x202E);
}

/* The character at byte `at`, folded; sets `size` to that of all the bytes that stand for it. */
static uint32_t read_at(const Input *input, size_t at, uint32_t *written, size_t *size) {
    const char *text = input->bytes + at;
    *size = utf8_decode(text, UTF8_LONGEST, written);
    if (text[0] == '\r' && text[1] == '\n')
        *size = 2;

    /* HTML is recognised only in text that came as UTF-8. */
    uint32_t meaning = 0;
    const bool may_be_markup = (text[0] == '<' || text[0] == '&') && !input->utf16;
    const size_t markup = may_be_markup ? read_markup(text, &meaning) : 0;
    if (markup == 0)
        return fold(*written);

    *size = markup;
    return meaning;
}

uint32_t input_peek(Input *input) {
    while (!input->peeked_size) {
        refill(input);
        if (input->at >= input->size)
            return CHAR_END;

        size_t size = 0;
        input->peeked = read_at(input, input->at, &input->as_written, &size);
        if (is_invisible(input->as_written))
            input->at += size;
        else
            input->peeked_size = size;
    }

    return input->peeked;
}

void input_advance(Input *input) {
    input->at += input->peeked_size;
    input->peeked_size = 0;

    const bool is_tag = input->as_written == '<'; /* which ends no line of the file */
    if (input->peeked == '\n' && !is_tag) {
        input->line += input->line < INPUT_FARTHEST;
        input->column = 1;
    } else {
        input->column += input->column < INPUT_FARTHEST;
    }
}

/* Looking ahead */

/* How a preview shows a character. The backticks of a Markdown fence must not look like quotes. */
static uint32_t preview_form(uint32_t folded, uint32_t written) {
    if (folded == CHAR_NO_BREAK_SPACE)
        return ' ';
    if (folded == CHAR_LIST_COMMA)
        return ',';
    if (written == '`')
        return written;
    return folded == UTF8_INVALID || (utf8_is_control(folded) && folded != '\t') ? '?' : folded;
}

Preview input_preview(Input *input) {
    input_peek(input);
    Preview preview = {.line = input->line, .column = input->column};
    size_t used = 0;
    size_t size = 0;

    for (size_t at = input->at;
         at < input->at + PREVIEW_REACH && used + UTF8_LONGEST < sizeof preview.s; at += size) {
        uint32_t written = 0;
        const uint32_t folded = at < input->size ? read_at(input, at, &written, &size) : '\n';
        if (folded == '\n' || folded == CHAR_BINARY) {
            preview.s[used++] = '\n';
            break;
        }
        if (!is_invisible(written))
            used += utf8_encode(preview_form(folded, written), preview.s + used);
    }
    return preview;
}

void input_skip(Input *input, const Preview *preview, const char *end) {
    for (const char *at = preview->s; at < end; utf8_next(&at)) {
        input_peek(input);
        input_advance(input);
    }
}

bool input_leads_to_number(const Input *input) {
    const char *text = input->bytes + input->at;
    const size_t lead = strspn(text, " \t\"-");
    return lead < LONGEST_LEAD && isdigit((unsigned char)text[lead]);
}

char input_ahead(const Input *input, size_t ahead) {
    /* In text that came as UTF-8, nothing is seen beyond a lookalike such as a full-width colon.
     * In UTF-16 it counts as one place. */
    const char *text = input->bytes + input->at;
    if (input->utf16 && ahead > 0)
        text += utf8_length(*text) - 1;

    return (char)((unsigned char)text[ahead] < UTF8_ASCII_END ? text[ahead] : 0);
}

/* The fast path */

/* The bytes between two numbers, in the buffer. */
typedef struct {
    const char *bytes;
    size_t size;
} Separator;

/* The separator before the number just read. Its size is 0 unless it is safe to repeat. The slow
 * path has accepted it once, so there is no second description here of what a gap may be. */
static Separator last_separator(const Input *input, bool in_column) {
    const char *end = input->bytes + input->at;
    while (end > input->bytes &&
           (isdigit((unsigned char)end[-1]) || end[-1] == '.' || end[-1] == '-'))
        end--;

    int quotes = 0;
    int cell_ends = 0;
    int line_ends = 0;
    const char *start = end;
    for (; start > input->bytes && end - start < LONGEST_SEPARATOR; start--) {
        const char byte = start[-1];
        const bool in_line_end = byte == '\n' || (byte == '\r' && *start == '\n');
        if (byte == '"' || byte == '\'')
            quotes++;
        else if (byte == ',' || byte == ';')
            cell_ends++;
        else if (byte != ' ' && byte != '\t' && !in_line_end)
            break;
        line_ends += byte == '\n';
    }

    const bool after_number =
        start > input->bytes && (isdigit((unsigned char)start[-1]) || start[-1] == '.');
    const bool quotes_pair = quotes % 2 == 0 && quotes < end - start;
    const bool repeatable = after_number && quotes_pair && cell_ends <= 1 && line_ends == in_column;
    return (Separator){start, repeatable ? (size_t)(end - start) : 0};
}

static bool starts_with_separator(const char *at, Separator separator) {
    for (size_t k = 0; k < separator.size; k++)
        if (at[k] != separator.bytes[k])
            return false;
    return true;
}

/* Reads a pile written as 5, -5 or 5.0, and returns its end. Returns NULL for anything else,
 * including 05 and 5.000, which may be parts of a number with grouped digits. */
static const char *read_plain_pile(const char *at, int64_t *pile) {
    const bool negative = *at == '-';
    const char *const start = at + negative;
    uint64_t value = 0;
    /* Any other byte wraps round to above 9, so each is converted and tested in one step. */
    at = start;
    for (uint64_t digit = 0; (digit = (uint64_t)(unsigned char)*at - '0') <= 9; at++)
        value = value * 10 + digit;

    const ptrdiff_t digits = at - start;
    if (digits == 0 || digits > LONGEST_PILE || value > PILE_LIMIT || (*start == '0' && digits > 1))
        return NULL;

    *pile = negative ? -(int64_t)value : (int64_t)value;
    if (*at != '.')
        return at;

    const size_t zeros = strspn(at + 1, "0");
    return zeros == GROUP_DIGITS && digits <= GROUP_DIGITS ? NULL : at + 1 + zeros;
}

int input_read_piles(Input *input, bool in_column, int64_t *piles, int room) {
    const Separator separator = last_separator(input, in_column);
    const char *const start = input->bytes + input->at;
    if (separator.size == 0 || !starts_with_separator(start, separator))
        return 0;

    const char *at = start;
    int count = 0;
    for (; count < room; count++) {
        const char *end = read_plain_pile(at + separator.size, &piles[count]);
        if (!end || !starts_with_separator(end, separator))
            break;
        at = end;
    }

    input->at += (size_t)(at - start);
    input->peeked_size = 0;
    if (in_column)
        input->line = min_int(input->line + count, INPUT_FARTHEST);
    else
        input->column = min_int(input->column + (int)(at - start), INPUT_FARTHEST);
    return count;
}
