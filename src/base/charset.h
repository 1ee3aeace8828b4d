/* The locale's character set. Inside the program all text is UTF-8, whatever the locale. */
#pragma once

#include "base/util.h"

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
