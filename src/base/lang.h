/* The language of the messages: English or Chinese. As with gettext, wrap each string that users
 * see in _(). The translations are compiled in, so a copied binary needs no files. */
#pragma once

#include "base/util.h"

/* An index into LANGUAGE_NAMES, which ends with NULL. */
typedef enum { LANGUAGE_ENGLISH = 0, LANGUAGE_CHINESE = 1, LANGUAGE_AUTO = 2 } Language;
extern const char *const LANGUAGE_NAMES[];

/* LANGUAGE_AUTO follows the locale. Returns false, and keeps to English, when Chinese is asked
 * for by name but the locale is not UTF-8. */
bool lang_set(Language language);

/* The language in use, as HTML names it. */
const char *lang_tag(void);

/* The translation, or `english` itself if there is none. Neither is to be freed. */
const char *lang_translate(const char *english) __attribute__((format_arg(1), returns_nonnull));

/* Translates now. */
#define _(english) lang_translate(english)
/* Only marks a string in a table; pass it to _() where it is shown. */
#define N_(english) english

/* strerror, in the language for the reasons that users meet. */
const char *lang_error(int number);

/* Made from assets/po: each English string and then its translation, ending with an empty one. */
extern const char CATALOGUE_ZH[];
