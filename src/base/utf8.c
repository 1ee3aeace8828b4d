#include "base/utf8.h"

#include <ctype.h>
#include <string.h>
#include <wchar.h>

size_t utf8_length(char lead) {
    const unsigned char byte = (unsigned char)lead;
    if (byte < 0xC2 || byte > 0xF4)
        return 1;
    return byte < 0xE0 ? 2 : byte < 0xF0 ? 3 : 4;
}

size_t utf8_decode(const char *bytes, size_t size, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)bytes[0];
    const size_t length = utf8_length(bytes[0]);
    *character = lead < 0x80 ? lead : UTF8_INVALID;
    if (length == 1 || length > size)
        return 1;
    uint32_t value = lead & (0x7FU >> length);
    for (size_t k = 1; k < length; k++) {
        const unsigned char byte = (unsigned char)bytes[k];
        if ((byte & 0xC0) != 0x80)
            return 1;
        value = value << 6 | (byte & 0x3FU);
    }
    if (value < smallest[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 1;
    *character = value;
    return length;
}

uint32_t utf8_next(const char **text) {
    uint32_t character = 0;
    if (**text)
        *text += utf8_decode(*text, UTF8_LONGEST, &character);
    return character;
}

size_t utf8_encode(uint32_t character, char *bytes) {
    static const uint32_t lead_bits[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = character < 0x80      ? 1
                          : character < 0x800   ? 2
                          : character < 0x10000 ? 3
                                                : 4;
    for (size_t k = length - 1; k > 0; k--) {
        bytes[k] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(lead_bits[length] | character);
    return length;
}

bool utf8_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

int utf8_character_width(uint32_t character) {
    if (character < 0x80)
        return 1;
    /* What the locale cannot show is drawn as one stand-in character. */
    const int width = utf8_is_control(character) ? -1 : wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}

int utf8_width(const char *text) {
    int width = 0;
    while (*text)
        width += utf8_character_width(utf8_next(&text));
    return width;
}

static bool is_among(uint32_t character, const char *set) {
    while (*set)
        if (utf8_next(&set) == character)
            return true;
    return false;
}

static bool is_operator(const char *at) {
    return at[0] && strchr("+-=", at[0]) && at[1] == ' ';
}

static bool may_break(const char *text, const char *at, uint32_t before, uint32_t after) {
    if (after == ' ')
        return before != ' ' && !is_operator(at + 1) &&
               !(before >= '0' && before <= '9' &&
                 isdigit((unsigned char)at[1 + (at[1] == '-')])) &&
               !(at - text >= 2 && at[-2] == ' ' && is_operator(at - 1));
    return before != ' ' && (before >= 0x2E80 || after >= 0x2E80) &&
           !is_among(after, "，。、；：？！）】》”’,.;:?!)]%") && !is_among(before, "（【《“‘([");
}

size_t utf8_wrap(const char *text, int width, const char **rest) {
    const char *at = text;
    const char *last_break = NULL;
    const char *last_space = NULL; /* for a row or a sum that is longer than a line */
    const char *last_gap = NULL;   /* several spaces set phrases apart, and are the best break */
    uint32_t before = 0;
    for (int used = 0; *at && *at != '\n';) {
        const char *next = at;
        const uint32_t character = utf8_next(&next);
        if (at > text && may_break(text, at, before, character))
            last_break = at;
        if (last_break == at && character == ' ' && *next == ' ')
            last_gap = at;
        if (character == ' ' && at > text)
            last_space = at;
        used += utf8_character_width(character);
        if (used > width && at > text) {
            const char *end = last_gap     ? last_gap
                              : last_break ? last_break
                              : last_space ? last_space
                                           : at;
            *rest = end + strspn(end, " ");
            return (size_t)(end - text);
        }
        before = character;
        at = next;
    }
    *rest = *at ? at + 1 : at;
    return (size_t)(at - text);
}

int utf8_line_count(const char *text, int width) {
    int lines = 0;
    for (; *text; lines++)
        utf8_wrap(text, width, &text);
    return lines;
}
