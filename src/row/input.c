#include "row/input.h"

#include <limits.h>
#include <string.h>

#include "base/utf8.h"

enum { LOOKAHEAD = 24 };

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
    const char *start = input->bytes;
    if (input->size < 2)
        return;
    if (memcmp(start, "\xFF\xFE", 2) == 0 || (start[0] && !start[1] && !start[3]))
        input->encoding = ENCODING_UTF16_LITTLE;
    else if (memcmp(start, "\xFE\xFF", 2) == 0 || (!start[0] && start[1] && !start[2]))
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
    *character = unit >= 0xD800 && unit <= 0xDFFF ? UTF8_INVALID : unit;
    return 2;
}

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
    if (character == '\r' || character == '\f' || character == '\v' || character == 0x1A)
        return '\n';
    if (character < ' ' && character != '\t' && character != '\n' && character != 0x1B)
        return CHAR_BINARY;
    for (size_t k = 0; character >= 0x80 && k < sizeof folds / sizeof *folds; k++)
        if (character >= folds[k].low && character <= folds[k].high)
            return folds[k].folded;
    if (character >= 0xFF01 && character <= 0xFF5E)
        character -= 0xFF01 - '!';
    if (character == '|' || character == '\\') /* Markdown's cells and LaTeX's escapes */
        return character == '|' ? '\t' : ' ';
    return character == '\'' || character == '`' ? '"' : character;
}

static bool is_invisible(uint32_t character) {
    return character == 0xFEFF || character == 0x2060 ||
           (character >= 0x200B && character <= 0x200F) ||
           (character >= 0x202A && character <= 0x202E);
}

uint32_t input_peek(Input *input) {
    while (!input->peeked_size) {
        refill(input);
        if (input->at >= input->size)
            return CHAR_END;
        size_t size = decode(input, input->at, &input->as_written);
        if (is_invisible(input->as_written)) {
            input->at += size;
            continue;
        }
        if (input->as_written == '\r' && input_ahead(input, 1) == '\n')
            size *= 2;
        input->peeked = fold(input->as_written);
        input->peeked_size = size;
    }
    return input->peeked;
}

void input_advance(Input *input) {
    input->at += input->peeked_size;
    input->peeked_size = 0;
    if (input->peeked == '\n') {
        input->line += input->line < INT_MAX / 2;
        input->column = 1;
    } else {
        input->column += input->column < INT_MAX / 2;
    }
}

char input_ahead(Input *input, size_t ahead) {
    uint32_t character = 0;
    decode(input, input->at + ahead * (input->encoding == ENCODING_UTF8 ? 1 : 2), &character);
    return (char)(character < 0x80 ? character : 0);
}
