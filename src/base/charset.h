/* The character set. Only LC_CTYPE is set, so that one bad category cannot spoil the rest. */
#pragma once

#include <stdbool.h>

void charset_start(void);
bool charset_is_utf8(void);
