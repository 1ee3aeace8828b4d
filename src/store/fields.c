#include "store/fields.h"

#include <stdlib.h>
#include <string.h>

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

        const bool is_blank = !fields->key[0] && !colon;
        if (!is_blank && fields->key[0] != '#')
            return true;
    }
    return false;
}

size_t fields_bom_size(const char *bytes) {
    static const char bom[] = "\xEF\xBB\xBF";
    return strncmp(bytes, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
}

bool fields_begin(Fields *fields, char *bytes, size_t size, const char *kind, int newest,
                  Text *error) {
    *fields = (Fields){.next = bytes + fields_bom_size(bytes), .end = bytes + size};
    const Text start = text_format("stonegame %s ", kind);
    int64_t version = 0;
    const bool has_heading = fields_next(fields) &&
                             strncmp(fields->key, start.s, strlen(start.s)) == 0 &&
                             text_to_integer(fields->key + strlen(start.s), 1, INT32_MAX, &version);
    fields->version = (int)version;

    if (has_heading && version <= newest)
        return true;
    if (has_heading)
        text_fail(error, _("version %s is from a newer stonegame; this one reads up to %d."),
                  NUM(version), newest);
    else
        text_fail(error, _("it does not start with \"stonegame %s %d\"."), kind, 1);
    return fields_blame(fields->line, error);
}

char *fields_close(FILE *file, char **bytes) {
    const bool written = !ferror(file);
    if (fclose(file) == 0 && written)
        return *bytes;
    free(*bytes);
    return NULL;
}
