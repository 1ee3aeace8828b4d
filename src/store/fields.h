/* The form that records and settings share: a line "stonegame KIND VERSION", then "key: value"
 * lines. A byte order mark, CRLF, blank lines and # comments change nothing. */
#pragma once

#include "base/base.h"

/* A place in such a file, and the line that was last read there. */
typedef struct {
    char *next;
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

/* Sets `error` to `why` after the line's number, and returns false. */
static inline bool fields_fail(Text *error, int line, Text why) {
    return text_fail(error, _("Line %d: %s"), max_int(line, 1), why.s);
}

/* People write comments in these files, and saving must not lose them. So a file that has any is
 * kept as it was read: this returns a copy for the caller to free, or else NULL. */
char *fields_copy_if_commented(char *bytes, size_t size);

/* Frees `fresh`, a file's new text, and returns it with each comment of `commented` above the key
 * that it stood above. Comments whose key is gone come last. `commented` may be NULL. */
char *fields_restore_comments(char *fresh, const char *commented);
