#include "support/tools.h"

#include <stdio.h>
#include <stdlib.h>

#include "check/language.h"
#include "check/process.h"
#include "support/suite.h"

bool tools_can_check(const char *name) {
    Toolchain toolchain;
    Text error;
    ck_assert(toolchain_find(&toolchain, name, &error));
    Text tool = toolchain_value(toolchain, "build-program");
    tool.s[strcspn(tool.s, " ")] = '\0';
    if (process_find(tool.s).s[0])
        return true;

    ck_assert_msg(!getenv("SKIP_NO_LANGUAGE"), "%s is missing", tool.s);
    fprintf(stderr, "Skipped %s: %s is not installed.\n", toolchain_value(toolchain, "title").s,
            tool.s);
    return false;
}
