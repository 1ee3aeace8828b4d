#include "support/tools.h"

#include <stdio.h>
#include <stdlib.h>

#include "check/language.h"
#include "check/process.h"
#include "support/suite.h"

bool tools_can_check(const char *name) {
    LanguageSpec language;
    Text error;
    ck_assert(language_find(&language, name, &error));
    Text tool = language_value(language, "build-program");
    tool.s[strcspn(tool.s, " ")] = '\0';
    if (process_find(tool.s).s[0])
        return true;

    ck_assert_msg(!getenv("SKIP_NO_LANGUAGE"), "%s is missing", tool.s);
    fprintf(stderr, "Skipped %s: %s is not installed.\n", language_value(language, "title").s,
            tool.s);
    return false;
}
