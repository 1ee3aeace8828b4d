/* The form that records and settings share: "stonegame KIND VERSION", then "key: value" lines.
 * A BOM, CRLF, blank lines and # comments change nothing. */
#pragma once

#include "base/lang.h"
#include "base/text.h"

typedef struct {
    char *next, *end;
    int line;
    const char *key, *value; /* a line with no colon is a key with an empty value */
} Fields;

/* Reads the first line. `bytes` must be NUL-ended, and is cut up in place. False, with the line and
 * the cause, for another kind of file or a newer version. */
bool fields_begin(Fields *fields, char *bytes, size_t size, const char *kind, int version,
                  Text *error);

/* False after the last line. */
bool fields_next(Fields *fields);

/* Puts the line's number before `error`, and returns false. */
static inline bool fields_blame(int line, Text *error) {
    return text_fail(error, _("Line %d: %s"), max_int(line, 1), error->s);
}
