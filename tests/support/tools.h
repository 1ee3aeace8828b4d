/* The compilers that some tests need. */
#pragma once

#include <stdbool.h>

/* Whether files with this name's extension can be checked here. If not, it says so, or fails where
 * SKIP_NO_LANGUAGE is set. */
bool tools_can_check(const char *name);
