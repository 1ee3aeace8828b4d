/* A text file's bytes as UTF-8 with LF, however it was saved. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Reads UTF-8, or UTF-16 after its mark, with any line ends. The spaces of web pages become plain
 * ones, and NULs and bytes of another character set become '?', which clears `is_sound`. For the
 * caller to free; NULL when memory runs out. */
char *decode_text(const char *bytes, size_t size, bool *is_sound);
