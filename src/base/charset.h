/* The character sets of the outside world: that of the locale, and that of a text file. Inside the
 * program all text is UTF-8, whatever the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The locale that the environment names for a category such as "LC_CTYPE"; empty if none. */
const char *charset_locale_name(const char *category);

/* Adopts the environment's character set. Call it once, at the start. */
void charset_start(void);
bool charset_is_utf8(void);

/* Like charset_is_utf8, but if the environment names a UTF-8 locale that is not installed, it
 * first switches to one that is. */
bool charset_try_utf8(void);

/* Whether some bytes of `text` are not UTF-8. */
bool charset_is_malformed(const char *text);

/* Whether text from the command line is in another set, judging by its bytes or by the locale. */
bool charset_is_foreign(const char *typed);

/* The contents of a text file as a UTF-8 string with LF line ends, for the caller to free. The file
 * is UTF-8, or UTF-16 with a byte order mark. The special spaces of web pages become plain ones.
 * NULs and bytes of any other character set become '?', and set `is_valid` to false. */
char *decode_text(const char *bytes, size_t size, bool *is_valid);
