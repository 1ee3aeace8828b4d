#include "check/listing.h"

#include <ctype.h>
#include <stdio.h>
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

static Marks marks_of(Toolchain toolchain) {
    return (Marks){toolchain_value(toolchain, "comment"), toolchain_value(toolchain, "quotes"),
                   toolchain_value(toolchain, "directives")};
}

static void make_skeleton(Listing *listing) {
    const Marks marks = marks_of(listing->toolchain);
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

/* The next fence of Markdown that is in no comment or string, or the end of the text. */
static int find_fence(const Marks *marks, const char *text, int at) {
    while (text[at] && !((at == 0 || text[at - 1] == '\n') && starts_with(text + at, "```")))
        at = max_int((int)(past_noise(marks, text + at, ' ') - text), at + 1);
    return at;
}

/* Code that was copied from a page of Markdown is what stands between a pair of fences. */
static void drop_prose(Toolchain toolchain, char *text) {
    const Marks marks = marks_of(toolchain);
    int prose = 0;
    for (int open; text[open = find_fence(&marks, text, prose)];) {
        const int code = open + (int)strcspn(text + open, "\n");
        const int close = find_fence(&marks, text, code);
        blank(text, text[close] ? prose : open, code);
        if (!text[close])
            return;
        prose = close + (int)strcspn(text + close, "\n");
        blank(text, close, prose);
    }
    if (prose > 0)
        blank(text, prose, (int)strlen(text));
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
        drop_prose(listing->toolchain, listing->text);
    listing->skeleton = listing->text ? strdup(listing->text) : NULL;
    if (!listing->skeleton) {
        listing_free(listing);
        return text_fail_memory(error);
    }
    listing->size = (int)strlen(listing->text);
    make_skeleton(listing);
    return true;
}

bool listing_copy(Listing *copy, const Listing *listing) {
    *copy = (Listing){listing->toolchain, strdup(listing->text), strdup(listing->skeleton),
                      listing->size};
    if (copy->text && copy->skeleton)
        return true;
    listing_free(copy);
    return false;
}

void listing_free(Listing *listing) {
    free(listing->text);
    free(listing->skeleton);
    *listing = (Listing){0};
}

bool listing_is_in_word(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

bool listing_is_in_directive(const Listing *listing, int at) {
    const char *text = listing->text;
    while (at > 0 && (text[at - 1] != '\n' || (at > 1 && text[at - 2] == '\\')))
        at--;
    return starts_with(text + at + strspn(text + at, " \t"),
                       toolchain_value(listing->toolchain, "directives").s);
}

Text listing_code(const Listing *listing, Extent extent) {
    const char *code = listing->skeleton;
    Text text = {""};
    size_t used = 0;
    for (int at = extent.from; at < extent.to && used + 2 < TEXT_SIZE; at++) {
        if (!isgraph((unsigned char)code[at]))
            continue;
        if (used > 0 && !isgraph((unsigned char)code[at - 1]))
            text.s[used++] = ' ';
        text.s[used++] = code[at];
    }
    return text;
}

static char *splice(const char *text, Extent extent, const char *code) {
    char *spliced = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&spliced, &size);
    if (!file)
        return NULL;

    fprintf(file, "%.*s%s", extent.from, text, code);
    for (int at = extent.from; at < extent.to; at++)
        if (text[at] == '\n')
            fputc('\n', file);
    fputs(text + extent.to, file);
    if (fclose(file) == 0)
        return spliced;
    free(spliced);
    return NULL;
}

int listing_replace(Listing *listing, Extent extent, const char *code) {
    Listing changed = {listing->toolchain, splice(listing->text, extent, code),
                       splice(listing->skeleton, extent, code), 0};
    if (!changed.text || !changed.skeleton) {
        listing_free(&changed);
        return -1;
    }

    const int rest = listing->size - extent.to;
    changed.size = (int)strlen(changed.text);
    listing_free(listing);
    *listing = changed;
    return changed.size - rest;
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
