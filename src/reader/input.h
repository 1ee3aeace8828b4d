/* Bytes to characters: UTF-8 or UTF-16, any line ends, with lookalikes folded to ASCII. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Fills `bytes` with up to `size` bytes and returns their count; 0 at the end. */
typedef size_t InputSource(void *context, char *bytes, size_t size);

enum {
    INPUT_BUFFER = 65536,
    INPUT_PADDING = 96,
    INPUT_FARTHEST = INT_MAX / 2, /* lines and columns stop here, so that sums cannot overflow */
};

/* What input_peek folds to, besides ASCII. */
enum {
    CHAR_END = 0x110000,
    CHAR_BINARY,
    CHAR_NO_BREAK_SPACE,
    CHAR_LIST_COMMA, /* a comma that is never a decimal sign */
};

/* Guessed from the first bytes. */
typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

/* A window on the source, and a place in it. */
typedef struct {
    InputSource *source;
    void *context;
    Encoding encoding;
    bool ended;
    size_t at, size;
    size_t peeked_size; /* in bytes; 0 until the next character is peeked */
    uint32_t peeked, as_written;
    int line, column;
    char bytes[INPUT_BUFFER + INPUT_PADDING]; /* zeros follow the data, so loads may overshoot */
} Input;

/* The rest of a line, folded, and safe to print but for tabs. It ends in a line end, unless it was
 * too long to hold. */
typedef struct {
    char s[200];
} Glance;

/* Reads the first bytes, to find the encoding. There is nothing to free. */
void input_init(Input *input, InputSource *source, void *context);

/* The next character, folded; `as_written` then holds it unfolded. */
uint32_t input_peek(Input *input);

/* Moves past the character just peeked. */
void input_advance(Input *input);

/* Looks at the rest of the line without moving. */
void input_glance(Input *input, Glance *glance);

/* Moves on to `end`, a place in the glance just taken. */
void input_skip(Input *input, const Glance *glance, const char *end);

/* Whether a digit comes after at most a few spaces, quotes and signs. Cheaper than a glance. */
bool input_leads_to_number(Input *input);

/* The ASCII character `ahead` places on (a few at most), or 0 for any other. */
char input_ahead(Input *input, size_t ahead);
