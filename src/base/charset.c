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
