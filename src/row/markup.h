/* The HTML that comes with text taken from a page's source. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { MARKUP_LONGEST = 128 };

/* The size of the tag or entity that `text` starts with, or 0. Sets `meaning` to the space or line
 * end that it stands for. */
size_t markup_read(const char *text, uint32_t *meaning);
