#include "check/listing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/decode.h"
#include "base/lang.h"
#include "base/utf8.h"
#include "store/files.h"

enum { LARGEST_SOURCE = 256 * 1024 };

static bool starts_with(const char *text, const char *start) {
    return start[0] && strncmp(text, start, strlen(start)) == 0;
}

static const char *past(const char *text, const char *end) {
    const char *found = strstr(text, end);
    return found ? found + strlen(end) : text + strlen(text);
}

static const char *past_string(const char *at) {
    const char triple[] = {*at, *at, *at, '\0'};
    if (starts_with(at, triple))
        return past(at + 3, triple);

    const char quote = *at++;
    while (*at && *at != quote && (*at != '\n' || quote == '`'))
        at += 1 + (at[0] == '\\' && at[1]);
    return at + (*at == quote);
}

/* An old version under "#if 0" is as good as a comment. */
static const char *past_directive(const char *at) {
    if (starts_with(at, "#if 0")) {
        const char *other = past(at, "#else");
        const char *end = past(at, "#endif");
        return other < end ? other : end;
    }
    while (*at && *at != '\n')
        at += 1 + (at[0] == '\\' && at[1]);
    return at;
}

/* What marks the parts of a language that are not code. */
typedef struct {
    Text comment, quotes, directive;
} Marks;

/* The end of the comment, string or directive at `at`; `at` itself for code. */
static const char *past_noise(const Marks *marks, const char *at, char before) {
    const bool groups_digits = *at == '\'' && isdigit((unsigned char)before);
    if (starts_with(at, marks->comment.s))
        return at + strcspn(at, "\n");
    if (starts_with(at, "/*") && marks->comment.s[0] == '/')
        return past(at + 2, "*/");
    if (starts_with(at, marks->directive.s))
        return past_directive(at);
    return strchr(marks->quotes.s, *at) && !groups_digits ? past_string(at) : at;
}

static void blank(char *text, int from, int to) {
    for (int k = from; k < to; k++)
        text[k] = text[k] == '\n' ? '\n' : ' ';
}

static void make_skeleton(Listing *listing) {
    const Marks marks = {toolchain_value(listing->toolchain, "comment"),
                         toolchain_value(listing->toolchain, "quotes"),
                         toolchain_value(listing->toolchain, "directives")};
    const char *text = listing->text;
    for (int at = 0; at < listing->size;) {
        const int end =
            (int)(past_noise(&marks, text + at, (char)(at > 0 ? text[at - 1] : ' ')) - text);
        blank(listing->skeleton, at, end);
        if ((unsigned char)listing->skeleton[at] >= UTF8_ASCII_END)
            listing->skeleton[at] = '_';
        at = max_int(end, at + 1);
    }
}

/* They come along when code is copied from a page of Markdown. */
static void drop_fences(char *text) {
    for (char *line = text; *line; line += strspn(line, "\n")) {
        const int size = (int)strcspn(line, "\n");
        if (starts_with(line, "```"))
            blank(line, 0, size);
        line += size;
    }
}

bool listing_read(Listing *listing, const char *path, Text *error) {
    *listing = (Listing){0};
    size_t size = 0;
    char *bytes = files_read(path, &size);
    if (!bytes)
        return files_fail_read(path, error);

    const bool is_known =
        toolchain_find(&listing->toolchain, path, error) &&
        (size <= LARGEST_SOURCE ||
         text_fail(error, "%s",
                   _("The file is larger than 256 KB, which is too much for a solution.")));
    bool is_utf8 = false; /* other bytes are in comments, where a stand-in does no harm */
    listing->text = is_known ? decode_text(bytes, size, &is_utf8) : NULL;
    free(bytes);
    if (!is_known)
        return false;

    if (listing->text)
        drop_fences(listing->text);
    listing->skeleton = listing->text ? strdup(listing->text) : NULL;
    if (!listing->skeleton) {
        listing_free(listing);
        return text_fail_memory(error);
    }
    listing->size = (int)strlen(listing->text);
    make_skeleton(listing);
    return true;
}

void listing_free(Listing *listing) {
    free(listing->text);
    free(listing->skeleton);
    *listing = (Listing){0};
}

void listing_blank(Listing *listing, int from, int to) {
    blank(listing->text, from, to);
    blank(listing->skeleton, from, to);
}

void listing_drop(Listing *listing, const char *key) {
    regex_t pattern;
    for (int index = 0; toolchain_pattern(listing->toolchain, key, index, true, &pattern);
         index++) {
        regmatch_t found[2];
        for (int at = 0; regexec(&pattern, listing->text + at, 2, found, at ? REG_NOTBOL : 0) == 0;
             at += (int)found[0].rm_eo) {
            const int from = at + (int)found[1].rm_so;
            const int to = at + (int)found[1].rm_eo;
            if (!toolchain_finds(listing->toolchain, "keep",
                                 text_format("%.*s", to - from, listing->text + from).s))
                listing_blank(listing, from, to);
        }
        regfree(&pattern);
    }
}
