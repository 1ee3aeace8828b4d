/* Reads "key: value" lines, and carries comments over from a file's old text to its new one. */
#include "store/fields.h"

static char *trim(char *start, char *end) {
    while (end > start && strchr(" \t\r", end[-1]))
        end--;
    *end = '\0';
    return start + strspn(start, " \t");
}

bool fields_next(Fields *fields) {
    while (*fields->next) {
        char *start = fields->next;
        char *end = start + strcspn(start, "\n");
        fields->next = *end ? end + 1 : end;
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

/* The text after any byte order mark. Each NUL becomes '?', so that nothing hides behind it. */
static char *as_string(char *bytes, size_t size) {
    static const char bom[] = "\xEF\xBB\xBF";
    for (size_t at = strlen(bytes); at < size; at += strlen(bytes + at))
        bytes[at] = '?';
    return starts_with(bytes, bom) ? bytes + strlen(bom) : bytes;
}

bool fields_begin(Fields *fields, char *bytes, size_t size, const char *kind, int newest,
                  Text *error) {
    *fields = (Fields){.next = as_string(bytes, size)};
    const Text start = text_format("stonegame %s ", kind);
    int64_t version = 0;
    const bool has_heading = fields_next(fields) && starts_with(fields->key, start.s) &&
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

/* The heading's key is its first word, so that a change of version does not matter. */
static const char KEY_ENDS[] = ": \t\r\n";
static const char LINE_ENDS[] = "\r\n";

static const char *content_of(const char *line) {
    return line + strspn(line, " \t\r");
}

/* The first line from here on that holds a key; the end of the text if none does. */
static const char *next_key(const char *line) {
    while (*line && strchr("#\n", *content_of(line)))
        line = line_after(line);
    return line;
}

/* Whether two lines are the same up to the first of `ends`, apart from their indents. */
static bool same_start(const char *line, const char *other, const char *ends) {
    line = content_of(line);
    other = content_of(other);
    const size_t size = strcspn(line, ends);
    return size == strcspn(other, ends) && strncmp(line, other, size) == 0;
}

static bool has_line(const char *text, const char *line, const char *ends) {
    for (; *text; text = line_after(text))
        if (same_start(text, line, ends))
            return true;
    return false;
}

/* Writes the comments that belong above `line` of `fresh`, which may be its end. */
static void put_comments(FILE *file, const char *commented, const char *fresh, const char *line) {
    while (*commented) {
        const char *key = next_key(commented);
        const bool belongs =
            *line ? same_start(key, line, KEY_ENDS) : !has_line(fresh, key, KEY_ENDS);

        for (; belongs && commented < key; commented = line_after(commented)) {
            const char *comment = content_of(commented);
            if (*comment == '#' && !has_line(fresh, comment, LINE_ENDS))
                fprintf(file, "%.*s\n", (int)strcspn(comment, LINE_ENDS), comment);
        }
        commented = line_after(key);
    }
}

char *fields_copy_if_commented(char *bytes, size_t size) {
    return memchr(bytes, '#', size) ? xstrdup(as_string(bytes, size)) : NULL;
}

char *fields_restore_comments(char *fresh, const char *commented) {
    if (!commented)
        return fresh;

    StringStream text;
    FILE *stream = string_open(&text);
    const char *line = fresh;
    for (; *line; line = line_after(line)) {
        put_comments(stream, commented, fresh, line);
        fwrite(line, 1, (size_t)(line_after(line) - line), stream);
    }
    put_comments(stream, commented, fresh, line);
    free(fresh);
    return string_close(&text);
}
