#include "base/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

void charset_start(void) {
    setlocale(LC_CTYPE, "");
}

bool charset_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool charset_insist_on_utf8(void) {
    if (charset_is_utf8())
        return true;

    const char *name = charset_locale_name("LC_CTYPE");
    const bool asks_for_utf8 = strstr(name, "UTF") || strstr(name, "utf");
    if (!asks_for_utf8)
        return false;

    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    return charset_is_utf8();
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
