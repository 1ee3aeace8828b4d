/* The character set. Only LC_CTYPE is set, so that one bad category cannot spoil the rest. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The character set. Only LC_CTYPE is set, so that one bad category cannot spoil the rest. */

/* Takes up the environment's character set. */
void charset_start(void);
bool charset_is_utf8(void);

/* Also true for a UTF-8 locale that is named but not installed, where a stand-in is found. */
bool charset_insist_on_utf8(void);

/* Whether some bytes of `text` are not UTF-8. Files are UTF-8 in any locale. */
bool charset_is_malformed(const char *text);

/* Whether text from the command line is in another set, by its bytes or by the locale. */
bool charset_is_foreign(const char *typed);

/* What the environment names for a category such as "LC_CTYPE"; empty if nothing. */
const char *charset_locale_name(const char *category);

/* A text file's bytes as UTF-8 with LF, however it was saved. */

/* Reads UTF-8, or UTF-16 after its mark, with any line ends. The spaces of web pages become plain
 * ones, and NULs and bytes of another character set become '?', which clears `is_sound`. For the
 * caller to free; NULL when memory runs out. */
char *decode_text(const char *bytes, size_t size, bool *is_sound);
