/* People write # comments in records and settings. Saving puts them back. */
#pragma once

#include <stddef.h>

/* The text of a file, for the caller to free, if it has a comment; otherwise NULL. */
char *comments_source(const char *bytes, size_t size);

/* `fresh` with each comment of `source` above the key that it stood above, for the caller to free.
 * Those whose key is gone come last, and those that `fresh` has are not doubled. `source` may be
 * NULL. NULL when memory runs out. */
char *comments_restore(const char *fresh, const char *source);
