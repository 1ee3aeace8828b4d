/* The form that records and settings share: "stonegame KIND VERSION", then "key: value" lines.
 * A BOM, CRLF, blank lines and # comments change nothing. */
#pragma once

#include <stddef.h>
#include <stdio.h>

#include "base/lang.h"
#include "base/text.h"

/* The form that records and settings share: "stonegame KIND VERSION", then "key: value" lines.
 * A BOM, CRLF, blank lines and # comments change nothing. */

/* A place in such a file, and the line that was last read there. */
typedef struct {
    char *next, *end;
    int version;
    int line;
    const char *key, *value; /* a line with no colon is a key with an empty value */
} Fields;

/* Reads the first line. `bytes` must be NUL-ended, and is cut up in place. False, with the line and
 * the cause, for another kind of file or a version above `newest`. */
bool fields_begin(Fields *fields, char *bytes, size_t size, const char *kind, int newest,
                  Text *error);

/* False after the last line. */
bool fields_next(Fields *fields);

/* The size of the byte order mark that `bytes` starts with, or 0. */
size_t fields_bom_size(const char *bytes);

/* Closes a stream from open_memstream, and returns its text; NULL if memory ran out. */
char *fields_close(FILE *file, char **bytes);

/* Puts the line's number before `error`, and returns false. */
static inline bool fields_blame(int line, Text *error) {
    return text_fail(error, _("Line %d: %s"), max_int(line, 1), error->s);
}

/* People write # comments in records and settings. Saving puts them back. */

/* The text of a file, for the caller to free, if it has a comment; otherwise NULL. */
char *comments_source(const char *bytes, size_t size);

/* `fresh` with each comment of `source` above the key that it stood above, for the caller to free.
 * Those whose key is gone come last, and those that `fresh` has are not doubled. `source` may be
 * NULL. NULL when memory runs out. */
char *comments_restore(const char *fresh, const char *source);
