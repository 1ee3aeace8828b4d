#include "base/utf8.h"

#include <ctype.h>
#include <string.h>
#include <wchar.h>

enum {
    LAST_CHARACTER = 0x10FFFF,
    FIRST_CJK = 0x2E80,
    TAIL_MARK = 0x80, /* a continuation byte is this mark and six bits */
    TAIL_MASK = 0x3F,
    TAIL_BITS = 6,
};

/* The smallest character that needs each count of bytes. */
static const uint32_t SMALLEST[UTF8_LONGEST + 1] = {0, 0, 0x80, 0x800, 0x10000};

static const char NEVER_STARTS_LINE[] = "，。、；：？！）】》”’,.;:?!)]%";
static const char NEVER_ENDS_LINE[] = "（【《“‘([";

size_t utf8_length(char lead) {
    const unsigned char byte = (unsigned char)lead;
    if (byte < 0xC2 || byte > 0xF4)
        return 1;
    if (byte < 0xE0)
        return 2;
    return byte < 0xF0 ? 3 : 4;
}

size_t utf8_decode(const char *bytes, size_t size, uint32_t *character) {
    const unsigned char lead = (unsigned char)bytes[0];
    const size_t length = utf8_length(bytes[0]);

    *character = lead < UTF8_ASCII_END ? lead : UTF8_INVALID;
    if (length == 1 || length > size)
        return 1;

    uint32_t value = lead & (0x7FU >> length);
    for (size_t k = 1; k < length; k++) {
        if (!utf8_is_continuation(bytes[k]))
            return 1;
        value = value << TAIL_BITS | ((uint32_t)bytes[k] & TAIL_MASK);
    }

    const bool overlong = value < SMALLEST[length];
    if (overlong || value > LAST_CHARACTER || utf8_is_surrogate(value))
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

    size_t length = 1;
    while (length < UTF8_LONGEST && character >= SMALLEST[length + 1])
        length++;

    for (size_t k = length - 1; k > 0; k--) {
        bytes[k] = (char)(TAIL_MARK | (character & TAIL_MASK));
        character >>= TAIL_BITS;
    }
    bytes[0] = (char)(lead_bits[length] | character);
    return length;
}

bool utf8_is_control(uint32_t character) {
    const bool c0_or_c1 = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool separator_or_override = character >= 0x2028 && character <= 0x202E;
    const bool direction_isolate = character >= 0x2066 && character <= 0x2069;

    return c0_or_c1 || separator_or_override || direction_isolate;
}

int utf8_character_width(uint32_t character) {
    if (character < UTF8_ASCII_END)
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

/* Whether the space at `at` stands inside a sum, or between two numbers of a row. */
static bool space_binds(const char *text, const char *at, uint32_t before) {
    const char *next = at + 1;
    const bool after_operator = at - text >= 2 && at[-2] == ' ' && is_operator(at - 1);
    const bool after_number = before >= '0' && before <= '9';
    const bool before_number = isdigit((unsigned char)next[*next == '-']);

    return is_operator(next) || after_operator || (after_number && before_number);
}

static bool may_break(const char *text, const char *at, uint32_t before, uint32_t after) {
    if (before == ' ')
        return false;
    if (after == ' ')
        return !space_binds(text, at, before);

    const bool beside_chinese = before >= FIRST_CJK || after >= FIRST_CJK;
    return beside_chinese && !is_among(after, NEVER_STARTS_LINE) &&
           !is_among(before, NEVER_ENDS_LINE);
}

/* The latest place of each kind where a line could end, best kind first; NULL for none. */
typedef struct {
    const char *gap;   /* several spaces, which set phrases apart */
    const char *usual; /* see may_break */
    const char *space; /* for a row or a sum that is longer than a line */
} LineBreaks;

static const char *best_break(const LineBreaks *breaks, const char *overflow) {
    if (breaks->gap)
        return breaks->gap;
    if (breaks->usual)
        return breaks->usual;
    return breaks->space ? breaks->space : overflow;
}

size_t utf8_wrap(const char *text, int width, const char **rest) {
    const char *at = text;
    LineBreaks breaks = {0};
    uint32_t before = 0;

    for (int used = 0; *at && *at != '\n';) {
        const char *next = at;
        const uint32_t character = utf8_next(&next);

        if (at > text && may_break(text, at, before, character))
            breaks.usual = at;
        if (breaks.usual == at && character == ' ' && *next == ' ')
            breaks.gap = at;
        if (character == ' ' && at > text)
            breaks.space = at;

        used += utf8_character_width(character);
        if (used > width && at > text) {
            const char *end = best_break(&breaks, at);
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

/* In step, character for character. */
static const char SYMBOLS[] = "█▇▆▅▄▃▂▁▀▔▓▒░─│┌┐└┘┬┴·…←→↑↓▲▼▶◀●○✓✗↵★☆";
static const char CONSOLE[] = "███▄▄▄__▀-▒▒░─│┌┐└┘┬┴·~←→↑↓▲▼><*o+x/*.";
static const char ASCII[] = "####==__\"-%%:-|++++++.~<>^v^v><*o+x/*.";

uint32_t glyph_for(Glyphs glyphs, uint32_t character) {
    if (utf8_is_control(character))
        return '?';
    if (character < UTF8_ASCII_END || glyphs == GLYPHS_FULL)
        return character;

    const char *stand_ins = glyphs == GLYPHS_CONSOLE ? CONSOLE : ASCII;
    for (const char *symbols = SYMBOLS; *symbols;) {
        const uint32_t stand_in = utf8_next(&stand_ins);
        if (utf8_next(&symbols) == character)
            return stand_in;
    }

    return glyphs == GLYPHS_ASCII ? '?' : character;
}
