/* The reader's first stage: bytes to characters. It accepts UTF-8 or UTF-16 with any line ends, and
 * counts lines and columns. Characters are "folded": full-width digits, curly quotes and other
 * lookalikes become ASCII, and HTML tags become spaces or line ends. */
#pragma once

#include "base/decoder.h"
#include "base/row.h"
#include "base/utf8.h"

enum {
    INPUT_BUFFER = 65536,
    INPUT_PADDING = 32,           /* more than input_ahead is ever asked for */
    INPUT_FARTHEST = INT_MAX / 2, /* lines and columns stop here, so that sums cannot overflow */
    GROUP_DIGITS = 3,             /* between the commas of 1,000,000 */
};

/* What input_peek may return in place of a character. All are above UTF8_LAST. */
enum {
    CHAR_END = 0x110000,
    CHAR_BINARY, /* a control character that no text has */
    CHAR_NO_BREAK_SPACE,
    CHAR_LIST_COMMA, /* a Chinese comma, which is never a decimal sign */
};

/* A window on the source, and a place in it. */
typedef struct {
    ByteSource *source;
    void *context;
    Decoder *utf16;     /* NULL if the source is UTF-8 */
    size_t utf16_bytes; /* read from the source so far */
    bool ended;         /* the buffer holds all that is left */
    size_t at, size;    /* the place in `bytes`, and the end of the data */
    size_t peeked_size; /* in bytes; 0 until the next character is peeked */
    uint32_t peeked, as_written;
    int line, column;
    char bytes[INPUT_BUFFER + INPUT_PADDING];
} Input;

/* A copy of the rest of a line, for matching patterns. It is folded, and safe to print apart from
 * tabs. It ends in a line end, unless the line was too long to hold. */
typedef struct {
    char s[200];
    int line, column; /* where it starts */
} Preview;

/* Starts an `input` of all zeros. It reads the first bytes, to find the encoding. */
void input_init(Input *input, ByteSource *source, void *context);
void input_free(Input *input);

/* The next character, folded; `as_written` then holds it unfolded. */
uint32_t input_peek(Input *input);

/* Peeks, and returns whether the text ends here or stops being text. */
static inline bool input_has_ended(Input *input) {
    const uint32_t next = input_peek(input);
    return next == CHAR_END || next == CHAR_BINARY;
}

/* Moves past the character just peeked. */
void input_advance(Input *input);

/* Looks at the rest of the line without moving. */
Preview input_preview(Input *input);

/* Moves on to `end`, a place in the preview just taken. */
void input_skip(Input *input, const Preview *preview, const char *end);

/* Whether a digit comes after at most a few spaces, quotes and signs. Cheaper than a preview. */
bool input_leads_to_number(const Input *input);

/* The ASCII character `ahead` places on (a few at most), or 0 for any other. */
char input_ahead(const Input *input, size_t ahead);

/* The fast path for long rows, to be called just after a number. Reads up to `room` more into
 * `piles`, for as long as each stands between two copies of the separator before that number.
 * `in_column` says whether the separator has a line end. Returns how many it read, and leaves
 * anything unusual to the tokeniser. */
int input_read_piles(Input *input, bool in_column, int64_t *piles, int room);
