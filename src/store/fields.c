#include "store/fields.h"

#include <string.h>

#include "base/lang.h"

static char *trim(char *start, char *end) {
    while (end > start && strchr(" \t\r", end[-1]))
        end--;
    *end = '\0';
    return start + strspn(start, " \t");
}

bool fields_next(Fields *fields) {
    while (fields->next < fields->end) {
        char *start = fields->next;
        char *end = start;
        for (; end < fields->end && *end != '\n'; end++)
            if (*end == '\0')
                *end = '?'; /* so that nothing hides behind it */
        fields->next = end + (end < fields->end);
        fields->line++;
        char *colon = memchr(start, ':', (size_t)(end - start));
        fields->value = colon ? trim(colon + 1, end) : "";
        fields->key = trim(start, colon ? colon : end);
        if ((fields->key[0] || colon) && fields->key[0] != '#')
            return true;
    }
    return false;
}

bool fields_begin(Fields *fields, char *bytes, size_t size, const char *kind, int version,
                  Text *error) {
    static const char bom[] = "\xEF\xBB\xBF";
    const size_t skipped = strncmp(bytes, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
    *fields = (Fields){.next = bytes + skipped, .end = bytes + size};
    const Text start = text_format("stonegame %s ", kind);
    int64_t found = 0;
    if (!fields_next(fields) || strncmp(fields->key, start.s, strlen(start.s)) != 0 ||
        !text_to_integer(fields->key + strlen(start.s), 1, INT32_MAX, &found))
        text_fail(error, _("it does not start with \"stonegame %s %d\"."), kind, version);
    else if (found > version)
        text_fail(error, _("version %s is from a newer stonegame; this one reads up to %d."),
                  NUM(found), version);
    else
        return true;
    return fields_blame(fields->line, error);
}
