#include "reader/input.h"

#include <ctype.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"

/* The HTML that comes with text taken from a page's source. */

enum { MARKUP_LONGEST = 128 };

/* Only known names are tags, so that vector<int> and 10<sup>9</sup> stay as they are. */
static const char *const INLINE_TAGS[] = {"b",    "strong", "em",   "i",   "u", "code",
                                          "span", "font",   "samp", "var", NULL};
static const char *const BLOCK_TAGS[] = {"br", "p",  "pre", "div", "section", "li", "ul", "h1",
                                         "h2", "h3", "h4",  "h5",  "h6",      "hr", NULL};

static bool is_among(const char *const *tags, const char *name, size_t size) {
    for (; *tags; tags++)
        if (strlen(*tags) == size && strncasecmp(*tags, name, size) == 0)
            return true;
    return false;
}

/* The size of the tag or entity that `text` starts with, or 0. Sets `meaning` to the space or line
 * end that it stands for. */
static size_t markup_read(const char *text, uint32_t *meaning) {
    static const char space[] = "&nbsp;";
    if (strncmp(text, space, sizeof space - 1) == 0) {
        *meaning = ' ';
        return sizeof space - 1;
    }
    if (text[0] != '<')
        return 0;

    size_t end = 1;
    while (end < MARKUP_LONGEST && text[end] && !strchr("<>\r\n", text[end]))
        end++;
    if (text[end] != '>')
        return 0;

    const char *name = text + 1 + (text[1] == '/');
    size_t size = 0;
    while (isalnum((unsigned char)name[size]))
        size++;

    /* In "a<b and [5,3]>c" what follows the name is no attribute. */
    const char *rest = name + size + strspn(name + size, " /");
    const bool has_attribute = rest[strspn(rest, "abcdefghijklmnopqrstuvwxyz-")] == '=';
    const bool is_block = is_among(BLOCK_TAGS, name, size);
    const bool is_known = is_block || is_among(INLINE_TAGS, name, size);
    if (!is_known || (*rest != '>' && !has_attribute))
        return 0;

    *meaning = is_block ? '\n' : ' ';
    return end + 1;
}

enum {
    GLANCE_REACH = 512,                            /* bytes */
    LOOKAHEAD = GLANCE_REACH + 2 * MARKUP_LONGEST, /* bytes kept ready for looking ahead */
    LONGEST_LEAD = 16,
    DOS_END_OF_FILE = 0x1A,
    ESCAPE = 0x1B,
    FIRST_FULL_WIDTH = 0xFF01, /* wide forms of '!' to '~' */
    LAST_FULL_WIDTH = 0xFF5E,
};

static void refill(Input *input) {
    if (input->ended || input->size - input->at >= LOOKAHEAD)
        return;

    input->size -= input->at;
    memmove(input->bytes, input->bytes + input->at, input->size);
    input->at = 0;

    while (!input->ended && input->size < LOOKAHEAD) {
        const size_t got =
            input->source(input->context, input->bytes + input->size, INPUT_BUFFER - input->size);
        input->ended = got == 0;
        input->size += got;
    }

    memset(input->bytes + input->size, 0, INPUT_PADDING);
}

void input_init(Input *input, InputSource *source, void *context) {
    memset(input, 0, offsetof(Input, bytes));
    input->source = source;
    input->context = context;
    input->line = input->column = 1;
    refill(input);
    if (input->size < 2)
        return;

    /* With no byte order mark, UTF-16 shows by the zero half of each ASCII character. */
    const char *start = input->bytes;
    const bool looks_little = start[0] && !start[1] && !start[3];
    const bool looks_big = !start[0] && start[1] && !start[2];

    if (memcmp(start, "\xFF\xFE", 2) == 0 || looks_little)
        input->encoding = ENCODING_UTF16_LITTLE;
    else if (memcmp(start, "\xFE\xFF", 2) == 0 || looks_big)
        input->encoding = ENCODING_UTF16_BIG;
}

static size_t decode(const Input *input, size_t at, uint32_t *character) {
    if (input->encoding == ENCODING_UTF8)
        return utf8_decode(input->bytes + at, UTF8_LONGEST, character);

    const uint32_t first = (unsigned char)input->bytes[at];
    const uint32_t second = (unsigned char)input->bytes[at + 1];
    const uint32_t unit =
        input->encoding == ENCODING_UTF16_LITTLE ? second << 8 | first : first << 8 | second;

    /* Nothing beyond the basic plane is a digit or a separator. */
    *character = utf8_is_surrogate(unit) ? UTF8_INVALID : unit;
    return 2;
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

    for (size_t k = 0; character >= UTF8_ASCII_END && k < sizeof folds / sizeof *folds; k++)
        if (character >= folds[k].low && character <= folds[k].high)
            return folds[k].folded;
    if (character >= FIRST_FULL_WIDTH && character <= LAST_FULL_WIDTH)
        character -= FIRST_FULL_WIDTH - '!';

    switch (character) {
    case '|': /* Markdown's cells */
        return '\t';
    case '\\': /* LaTeX's escapes */
        return ' ';
    case '\'':
    case '`':
        return '"';
    default:
        return character;
    }
}

/* The byte order mark, joiners, zero-width spaces and direction marks. */
static bool is_invisible(uint32_t character) {
    return character == 0xFEFF || character == 0x2060 ||
           (character >= 0x200B && character <= 0x200F) ||
           (character >= 0x202A && character <= 0x202E);
}

/* The character at byte `at`, folded; sets `size` to that of all the bytes that stand for it. */
static inline uint32_t read_at(const Input *input, size_t at, uint32_t *written, size_t *size) {
    *size = decode(input, at, written);

    if (*written == '\r') {
        uint32_t next = 0;
        decode(input, at + *size, &next);
        *size *= next == '\n' ? 2 : 1;
    }

    if ((*written == '<' || *written == '&') && input->encoding == ENCODING_UTF8) {
        uint32_t meaning = 0;
        const size_t markup = markup_read(input->bytes + at, &meaning);
        if (markup > 0) {
            *size = markup;
            return meaning;
        }
    }
    return fold(*written);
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

/* How a glance spells a character. A fence's backticks must not look like quotes. */
static uint32_t glance_form(uint32_t folded, uint32_t written) {
    if (folded == CHAR_NO_BREAK_SPACE)
        return ' ';
    if (folded == CHAR_LIST_COMMA)
        return ',';
    if (written == '`')
        return written;
    if (folded == '\t')
        return folded;
    return folded == UTF8_INVALID || utf8_is_control(folded) ? '?' : folded;
}

/* Whether the byte at `at` is one of the common ones that stand for themselves. */
static bool is_plain(const Input *input, size_t at) {
    const char byte = input->bytes[at];
    const bool is_common =
        byte == ' ' || (byte >= '(' && byte <= ';') || (byte >= 'a' && byte <= 'z');
    return is_common && input->encoding == ENCODING_UTF8;
}

void input_glance(Input *input, Glance *glance) {
    input_peek(input);
    size_t used = 0;
    size_t size = 0;

    for (size_t at = input->at;
         at < input->at + GLANCE_REACH && used + UTF8_LONGEST < sizeof glance->s; at += size) {
        if (is_plain(input, at)) {
            glance->s[used++] = input->bytes[at];
            size = 1;
            continue;
        }

        uint32_t written = 0;
        const uint32_t folded = at < input->size ? read_at(input, at, &written, &size) : '\n';
        if (folded == '\n' || folded == CHAR_BINARY) {
            glance->s[used++] = '\n';
            break;
        }
        if (!is_invisible(written))
            used += utf8_encode(glance_form(folded, written), glance->s + used);
    }
    glance->s[used] = '\0';
}

void input_skip(Input *input, const Glance *glance, const char *end) {
    for (const char *at = glance->s; at < end; utf8_next(&at)) {
        input_peek(input);
        input_advance(input);
    }
}

bool input_leads_to_number(Input *input) {
    for (size_t k = 0; k < LONGEST_LEAD; k++) {
        const char next = input_ahead(input, k);
        if (next != ' ' && next != '\t' && next != '"' && next != '-')
            return next >= '0' && next <= '9';
    }
    return false;
}

char input_ahead(Input *input, size_t ahead) {
    const size_t unit_size = input->encoding == ENCODING_UTF8 ? 1 : 2;
    uint32_t character = 0;

    decode(input, input->at + ahead * unit_size, &character);
    return (char)(character < UTF8_ASCII_END ? character : 0);
}
