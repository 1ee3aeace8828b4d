/* Finds the locale's character set.
 *
 * Only LC_CTYPE is taken from the environment, so that one bad category cannot spoil the rest. A
 * locale that is named but not installed (common over ssh) leaves libc in the C locale, so some
 * questions are answered from the name in the environment. */
#include "base/charset.h"

#include <langinfo.h>
#include <locale.h>

#include "base/utf8.h"

const char *charset_locale_name(const char *category) {
    const char *const variables[] = {"LC_ALL", category, "LANG"};

    for (int k = 0; k < COUNT_OF(variables); k++) {
        const char *name = getenv(variables[k]);
        if (name && name[0])
            return name;
    }
    return "";
}

void charset_start(void) {
    setlocale(LC_CTYPE, "");
}

bool charset_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool names_utf8(const char *locale) {
    return strstr(locale, "UTF") || strstr(locale, "utf");
}

bool charset_try_utf8(void) {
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

bool charset_is_foreign(const char *typed) {
    /* The C locale says nothing about what the terminal sends, but one such as zh_CN.GBK does. */
    const char *locale = charset_locale_name("LC_CTYPE");
    const bool names_another = strchr(locale, '.') && !names_utf8(locale);
    if (charset_is_utf8() || (!names_another && MB_CUR_MAX == 1))
        return charset_is_malformed(typed);

    /* Some GBK is well-formed UTF-8 by chance, so only ASCII can be trusted. */
    for (; *typed; typed++)
        if ((unsigned char)*typed >= UTF8_ASCII_END)
            return true;
    return false;
}
