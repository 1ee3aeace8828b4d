/* Characters, their widths, and wrapping text.
 *
 * libc encodes and decodes characters, but only in the character set of the current locale, and the
 * program's text is UTF-8 even under LANG=C. So each call to mbrtowc or wcrtomb is made in a UTF-8
 * locale that is borrowed for that call alone. Everything else, wcwidth and ncurses included, still
 * sees the user's locale, which describes the terminal. */
#include "base/utf8.h"

#include <langinfo.h>
#include <locale.h>
#include <wchar.h>
#include <wctype.h>

enum { FIRST_CJK = 0x2E80 };

static const char NEVER_STARTS_LINE[] = "，。、；：？！）】》”’,.;:?!)]%";
static const char NEVER_ENDS_LINE[] = "（【《“‘([";

/* Each symbol that the program draws, and below it what takes its place on a lesser terminal. */
static const char SYMBOLS[] = "█▇▆▅▄▃▂▁▀▔▓▒░─│┌┐└┘┬┴·…←→↑↓▲▼▶◀●○✓✗↵★☆‹›";
static const char CONSOLE[] = "███▄▄▄__▀-▒▒░─│┌┐└┘┬┴·~←→↑↓▲▼><*o+x/*.<>";
static const char ASCII[] = "####==__\"-%%:-|++++++.~<>^v^v><*o+x/*.<>";

/* Characters */

/* Switches to a UTF-8 locale, and returns the one to switch back to. */
static locale_t use_utf8_locale(void) {
    static const char *const names[] = {"", "C.UTF-8", "en_US.UTF-8"};
    static locale_t utf8;
    static int tried;

    while (!utf8 && tried < COUNT_OF(names)) {
        locale_t locale = newlocale(LC_CTYPE_MASK, names[tried++], (locale_t)0);
        if (locale && strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0)
            utf8 = locale;
        else if (locale)
            freelocale(locale);
    }
    return uselocale(utf8);
}

size_t utf8_length(char lead) {
    const unsigned char byte = (unsigned char)lead;
    if (byte < 0xC2 || byte > 0xF4)
        return 1;
    if (byte < 0xE0)
        return 2;
    return byte < 0xF0 ? 3 : 4;
}

size_t utf8_decode(const char *bytes, size_t size, uint32_t *character) {
    *character = (unsigned char)bytes[0];
    if (*character < UTF8_ASCII_END)
        return 1;

    wchar_t wide = 0;
    locale_t usual = use_utf8_locale();
    const size_t length = mbrtowc(
        &wide, bytes, strnlen(bytes, size < UTF8_LONGEST ? size : UTF8_LONGEST), &(mbstate_t){0});
    uselocale(usual);

    /* Errors are huge lengths. glibc also accepts values beyond the end of Unicode. */
    const bool is_valid = length <= UTF8_LONGEST && wide <= UTF8_LAST;
    *character = is_valid ? (uint32_t)wide : UTF8_INVALID;
    return is_valid ? length : 1;
}

uint32_t utf8_next(const char **text) {
    uint32_t character = 0;
    if (**text)
        *text += utf8_decode(*text, UTF8_LONGEST, &character);
    return character;
}

size_t utf8_encode(uint32_t character, char *bytes) {
    if (character < UTF8_ASCII_END) {
        bytes[0] = (char)character;
        return 1;
    }

    char encoded[MB_LEN_MAX];
    locale_t usual = use_utf8_locale();
    const size_t length = wcrtomb(encoded, (wchar_t)character, &(mbstate_t){0});
    uselocale(usual);

    if (length > UTF8_LONGEST)
        return utf8_encode('?', bytes);
    memcpy(bytes, encoded, length);
    return length;
}

uint32_t utf8_lower(uint32_t character) {
    locale_t usual = use_utf8_locale();
    const wint_t lower = towlower((wint_t)character);
    uselocale(usual);
    return (uint32_t)lower;
}

bool utf8_equal_but_for_case(const char *text, const char *other) {
    while (*text && *other)
        if (utf8_lower(utf8_next(&text)) != utf8_lower(utf8_next(&other)))
            return false;
    return *text == *other;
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

/* Wrapping */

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

size_t utf8_wrap(const char *text, int width, const char **rest) {
    /* The latest place of each kind where the line could end, best kind first. */
    const char *gap = NULL;   /* several spaces, which set phrases apart */
    const char *usual = NULL; /* see may_break */
    const char *space = NULL; /* any space, for a row or a sum that is longer than a line */
    const char *at = text;
    uint32_t before = 0;

    for (int used = 0; *at && *at != '\n';) {
        const char *next = at;
        const uint32_t character = utf8_next(&next);

        if (at > text && may_break(text, at, before, character))
            usual = at;
        if (usual == at && character == ' ' && *next == ' ')
            gap = at;
        if (character == ' ' && at > text)
            space = at;

        used += utf8_character_width(character);
        if (used > width && at > text) {
            const char *end = gap ? gap : usual;
            if (!end)
                end = space ? space : at;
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

/* Stand-ins for symbols */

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
