/* Reads "key: value" lines, and carries comments over from a file's old text to its new one. */
#include "store/fields.h"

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

static size_t bom_size(const char *bytes) {
    static const char bom[] = "\xEF\xBB\xBF";
    return strncmp(bytes, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
}

bool fields_begin(Fields *fields, char *bytes, size_t size, const char *kind, int newest,
                  Text *error) {
    *fields = (Fields){.next = bytes + bom_size(bytes), .end = bytes + size};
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
    return fields_fail(error, fields->line, *error);
}

/* Comments */

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static const char *content_of(const char *line) {
    return line + strspn(line, " \t\r");
}

static bool is_comment(const char *line) {
    return *content_of(line) == '#';
}

/* The first line from here on that holds a key; the end of the text if none does. */
static const char *next_key(const char *line) {
    while (*line && (is_comment(line) || strchr("\n", *content_of(line))))
        line = next_line(line);
    return line;
}

/* The heading's key is its first word, so that a change of version does not matter. */
static bool same_key(const char *line, const char *other) {
    static const char ends[] = ": \t\r\n";
    const char *key = content_of(line);
    const char *other_key = content_of(other);
    const size_t size = strcspn(key, ends);
    return size == strcspn(other_key, ends) && strncmp(key, other_key, size) == 0;
}

static bool has_key(const char *text, const char *key) {
    for (; *text; text = next_line(text))
        if (same_key(text, key))
            return true;
    return false;
}

static size_t content_size(const char *line) {
    return strcspn(content_of(line), "\r\n");
}

static bool has_line(const char *text, const char *line) {
    const size_t size = content_size(line);
    for (; *text; text = next_line(text))
        if (content_size(text) == size && strncmp(content_of(text), content_of(line), size) == 0)
            return true;
    return false;
}

/* Writes the comments that belong above `line` of `fresh`, which may be its end. */
static void put_comments(FILE *file, const char *commented, const char *fresh, const char *line) {
    while (*commented) {
        const char *key = next_key(commented);
        const bool belongs = *line ? same_key(key, line) : !has_key(fresh, key);

        for (; belongs && commented < key; commented = next_line(commented))
            if (is_comment(commented) && !has_line(fresh, commented))
                fprintf(file, "%.*s\n", (int)content_size(commented), content_of(commented));
        commented = next_line(key);
    }
}

char *fields_copy_if_commented(const char *bytes, size_t size) {
    if (!memchr(bytes, '#', size))
        return NULL;

    const size_t skipped = bom_size(bytes);
    char *copy = xcalloc(size + 1, 1);
    for (size_t k = skipped; k < size; k++)
        copy[k - skipped] = (char)(bytes[k] ? bytes[k] : '?');
    return copy;
}

char *fields_restore_comments(char *fresh, const char *commented) {
    if (!commented)
        return fresh;

    char *text = NULL;
    size_t size = 0;
    FILE *stream = xopen_memstream(&text, &size);
    const char *line = fresh;
    for (; *line; line = next_line(line)) {
        put_comments(stream, commented, fresh, line);
        fwrite(line, 1, (size_t)(next_line(line) - line), stream);
    }
    put_comments(stream, commented, fresh, line);
    xclose_memstream(stream);
    free(fresh);
    return text;
}
