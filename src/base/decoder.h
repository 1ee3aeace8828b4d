/* Converts a stream of text from a named encoding to UTF-8, which is all that the rest of the
 * program handles. The caller says what the encoding is: nothing is detected here. */
#pragma once

#include "base/base.h"

/* Fills `bytes` with up to `size` bytes and returns their count, or 0 at the end. */
typedef size_t ByteSource(void *context, char *bytes, size_t size);

typedef struct Decoder Decoder;

/* Starts to decode the `size` bytes at `start`, followed by those of `source` unless that is NULL.
 * `encoding` is a name that iconv knows, such as "UTF-16LE"; the result is NULL if it does not. */
Decoder *decoder_open(const char *encoding, const char *start, size_t size, ByteSource *source,
                      void *context);

/* Writes up to `size` bytes of whole characters and returns their count, or 0 at the end. `size`
 * must be at least UTF8_LONGEST. Whatever is not valid in the encoding becomes UTF8_INVALID. */
size_t decoder_read(Decoder *decoder, char *bytes, size_t size);

/* Accepts NULL. */
void decoder_close(Decoder *decoder);

/* The contents of a text file as a UTF-8 string with LF line ends, for the caller to free. The file
 * is UTF-8, or UTF-16 with a byte order mark. The special spaces of web pages become plain ones.
 * NULs and bytes of any other character set become '?', and set `is_valid` to false. */
char *decode_text(const char *bytes, size_t size, bool *is_valid);

/* The same for a file in the named encoding. NULL if iconv does not know the name. */
char *decode_text_from(const char *encoding, const char *bytes, size_t size, bool *is_valid);
