/* The only user of iconv. Bytes wait in a buffer until they are converted, because a read may end
 * in the middle of a character, and the caller may have no room for all that was read. */
#include "base/decoder.h"

#include <iconv.h>

#include "base/utf8.h"

enum {
    READ_SIZE = 65536,

    NO_BREAK_SPACE = 0xA0,
    ZERO_WIDTH_SPACE = 0x200B,
    IDEOGRAPHIC_SPACE = 0x3000,
    BYTE_ORDER_MARK = 0xFEFF,
};

struct Decoder {
    iconv_t converter;
    size_t unit;        /* how many bytes to skip where the text is not valid */
    ByteSource *source; /* NULL once it has ended */
    void *context;
    char *next; /* the first of `waiting` bytes in `buffer` that are not yet converted */
    size_t waiting;
    char buffer[];
};

Decoder *decoder_open(const char *encoding, const char *start, size_t size, ByteSource *source,
                      void *context) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return NULL;

    const bool is_16_bit =
        strncasecmp(encoding, "UTF-16", 6) == 0 || strncasecmp(encoding, "UCS-2", 5) == 0;
    Decoder *decoder = xcalloc(1, sizeof *decoder + size + READ_SIZE);
    *decoder = (Decoder){converter, is_16_bit ? 2 : 1, source, context, decoder->buffer, size};
    memcpy(decoder->buffer, start, size);
    return decoder;
}

size_t decoder_read(Decoder *decoder, char *bytes, size_t size) {
    for (;;) {
        char *end = bytes;
        errno = 0;
        iconv(decoder->converter, &decoder->next, &decoder->waiting, &end, &size);
        if (end > bytes)
            return (size_t)(end - bytes);
        if (errno == EILSEQ || !decoder->source)
            break;

        /* Read more bytes, to follow the start of a character that may be waiting. */
        decoder->next = memmove(decoder->buffer, decoder->next, decoder->waiting);
        const size_t got = decoder->source(decoder->context, decoder->buffer + decoder->waiting,
                                           READ_SIZE - decoder->waiting);
        decoder->waiting += got;
        if (got == 0)
            decoder->source = NULL;
    }
    if (decoder->waiting == 0)
        return 0;

    /* The next character is not valid, or the text ends in the middle of it. */
    const size_t skipped = decoder->unit < decoder->waiting ? decoder->unit : decoder->waiting;
    decoder->next += skipped;
    decoder->waiting -= skipped;
    return utf8_encode(UTF8_INVALID, bytes);
}

void decoder_close(Decoder *decoder) {
    if (decoder)
        iconv_close(decoder->converter);
    free(decoder);
}

/* Whole files */

/* Does what decode_text promises, for bytes that are meant to be UTF-8. */
static char *normalise(const char *bytes, size_t size, bool *is_valid) {
    char *text = xcalloc(size + UTF8_LONGEST, 1); /* no character grows */
    size_t used = 0;
    uint32_t before = 0;

    *is_valid = true;
    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        at += utf8_decode(bytes + at, size - at, &character);
        const bool is_skipped = character == BYTE_ORDER_MARK || character == ZERO_WIDTH_SPACE ||
                                (character == '\n' && before == '\r');
        before = character;

        if (character == '\r')
            character = '\n';
        if (character == NO_BREAK_SPACE || character == IDEOGRAPHIC_SPACE)
            character = ' ';
        if (character == 0 || character == UTF8_INVALID) {
            character = '?';
            *is_valid = false;
        }
        if (!is_skipped)
            used += utf8_encode(character, text + used);
    }
    return text;
}

char *decode_text_from(const char *encoding, const char *bytes, size_t size, bool *is_valid) {
    Decoder *decoder = decoder_open(encoding, bytes, size, NULL, NULL);
    if (!decoder)
        return NULL;

    const size_t room = (size + 1) * UTF8_LONGEST;
    char *utf8 = xcalloc(room, 1);
    size_t used = 0;
    for (size_t got = 1; got > 0 && room - used >= UTF8_LONGEST; used += got)
        got = decoder_read(decoder, utf8 + used, room - used);
    decoder_close(decoder);

    char *text = normalise(utf8, used, is_valid);
    free(utf8);
    return text;
}

char *decode_text(const char *bytes, size_t size, bool *is_valid) {
    char *text = NULL;
    if (size >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)
        text = decode_text_from("UTF-16LE", bytes, size, is_valid);
    if (size >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0)
        text = decode_text_from("UTF-16BE", bytes, size, is_valid);
    return text ? text : normalise(bytes, size, is_valid);
}
