#include "base/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

void charset_start(void) {
    setlocale(LC_CTYPE, "");
}

bool charset_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool names_utf8(const char *locale) {
    return strstr(locale, "UTF") || strstr(locale, "utf");
}

bool charset_insist_on_utf8(void) {
    if (charset_is_utf8())
        return true;
    if (!names_utf8(charset_locale_name("LC_CTYPE")))
        return false;

    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    return charset_is_utf8();
}

bool charset_is_malformed(const char *text) {
    while (*text) {
        /* A replacement character that was really written takes three bytes. */
        const char *start = text;
        if (utf8_next(&text) == UTF8_INVALID && text == start + 1)
            return true;
    }
    return false;
}

/* Whether the locale, installed or only named, has another set. The C locale says nothing. */
static bool is_legacy_locale(void) {
    const char *locale = charset_locale_name("LC_CTYPE");
    const bool names_another = strchr(locale, '.') && !names_utf8(locale);

    return !charset_is_utf8() && (names_another || MB_CUR_MAX > 1);
}

bool charset_is_foreign(const char *typed) {
    if (!is_legacy_locale())
        return charset_is_malformed(typed);

    /* Some GBK is well-formed UTF-8 by chance, so only ASCII can be trusted. */
    for (; *typed; typed++)
        if ((unsigned char)*typed >= UTF8_ASCII_END)
            return true;
    return false;
}

const char *charset_locale_name(const char *category) {
    const char *const variables[] = {"LC_ALL", category, "LANG"};

    for (size_t k = 0; k < sizeof variables / sizeof *variables; k++) {
        const char *name = getenv(variables[k]);
        if (name && name[0])
            return name;
    }
    return "";
}

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    ZERO_WIDTH_SPACE = 0x200B,
    NO_BREAK_SPACE = 0xA0,
    WIDE_SPACE = 0x3000
};
enum {
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
    FIRST_PAIRED = 0x10000
};

/* `low` is the place of a UTF-16 unit's low byte, or -1 for UTF-8. */
typedef struct {
    const unsigned char *bytes;
    size_t size, at;
    int low;
} Decoder;

static uint32_t next_unit(Decoder *decoder) {
    const unsigned char *unit = decoder->bytes + decoder->at;
    decoder->at += 2;
    return decoder->at > decoder->size ? UTF8_INVALID
                                       : unit[decoder->low] | (uint32_t)unit[!decoder->low] << 8;
}

static uint32_t next_character(Decoder *decoder) {
    uint32_t character = 0;
    if (decoder->low < 0) {
        decoder->at += utf8_decode((const char *)decoder->bytes + decoder->at,
                                   decoder->size - decoder->at, &character);
        return character;
    }

    character = next_unit(decoder);
    if (!utf8_is_surrogate(character))
        return character;
    const uint32_t second = character < LOW_SURROGATE ? next_unit(decoder) : 0;
    if (second < LOW_SURROGATE || !utf8_is_surrogate(second))
        return UTF8_INVALID;
    return FIRST_PAIRED + ((character - HIGH_SURROGATE) << SURROGATE_BITS) +
           (second - LOW_SURROGATE);
}

char *decode_text(const char *bytes, size_t size, bool *is_sound) {
    Decoder decoder = {(const unsigned char *)bytes, size, 0, -1};
    for (int low = 0; low < 2 && size >= 2; low++)
        if (decoder.bytes[low] == 0xFF && decoder.bytes[!low] == 0xFE)
            decoder.low = low;

    char *text = calloc(2 * size + 2, 1);
    size_t used = 0;
    *is_sound = true;
    for (uint32_t before = 0; text && decoder.at < size;) {
        uint32_t character = next_character(&decoder);
        const bool is_skipped = character == BYTE_ORDER_MARK || character == ZERO_WIDTH_SPACE ||
                                (character == '\n' && before == '\r');
        before = character;

        if (character == '\r')
            character = '\n';
        if (character == NO_BREAK_SPACE || character == WIDE_SPACE)
            character = ' ';
        if (character == 0 || character == UTF8_INVALID) {
            character = '?';
            *is_sound = false;
        }
        if (!is_skipped)
            used += utf8_encode(character, text + used);
    }
    return text;
}
