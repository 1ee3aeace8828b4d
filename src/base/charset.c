#include "base/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>

void charset_start(void) {
    setlocale(LC_CTYPE, "");
}

bool charset_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}
