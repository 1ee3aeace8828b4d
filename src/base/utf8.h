/* UTF-8 strings: their characters, their width in columns, wrapping them into lines, and stand-ins
 * for the symbols that a terminal cannot show. Decoding and encoding work in any locale. */
#pragma once

#include "base/util.h"

enum {
    UTF8_LONGEST = 4,      /* bytes in a character */
    UTF8_ASCII_END = 0x80, /* the first character, or byte, that is not ASCII */
    UTF8_INVALID = 0xFFFD, /* the replacement character */
    UTF8_LAST = 0x10FFFF,  /* the last character of Unicode */
};

/* True for any byte of a sequence but its first. */
static inline bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The bytes of the sequence that `lead` starts; 1 for a byte that starts none. */
size_t utf8_length(char lead);

/* Decodes one character from at most `size` bytes and returns the bytes used, at least 1.
 * A bad sequence gives UTF8_INVALID. A NUL ends a sequence, so strings may pass UTF8_LONGEST. */
size_t utf8_decode(const char *bytes, size_t size, uint32_t *character);

/* Returns the next character of a string and moves past it; 0 at the end. */
uint32_t utf8_next(const char **text);

/* Writes up to UTF8_LONGEST bytes, with no NUL, and returns their count. */
size_t utf8_encode(uint32_t character, char *bytes);

/* In lower case, in any script and any locale. */
uint32_t utf8_lower(uint32_t character);
bool utf8_equal_but_for_case(const char *text, const char *other);

/* True for what a terminal would obey rather than show, direction overrides included. */
bool utf8_is_control(uint32_t character);

/* Widths are in columns: most Chinese characters take two, and combining marks none. */
int utf8_character_width(uint32_t character);
int utf8_width(const char *text);

/* Returns the bytes of `text` that make its first line at `width` columns, and sets `rest` to
 * the start of the second. Lines break at spaces and between Chinese characters, but not inside
 * a sum or a row, and not before closing punctuation. */
size_t utf8_wrap(const char *text, int width, const char **rest);

/* The lines that utf8_wrap makes of `text`; 0 if it is empty. */
int utf8_line_count(const char *text, int width);

/* How much a terminal can show. This is a scale, from most to least, so values may be compared. */
typedef enum {
    GLYPHS_FULL = 0,
    GLYPHS_CONSOLE = 1,     /* what the Linux console's font has */
    GLYPHS_ASCII_MARKS = 2, /* symbols in ASCII; letters of any script stay */
    GLYPHS_ASCII = 3,
} Glyphs;

/* The character to show for `character`. A stand-in is one column wide, like its symbol, and
 * control characters become '?'. */
uint32_t glyph_for(Glyphs glyphs, uint32_t character);
