#include "check/source.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/charset.h"
#include "base/lang.h"
#include "base/utf8.h"
#include "check/language.h"
#include "store/files.h"

/* Tells a source's code from its comments, strings and directives. */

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

/* Spaces from one offset up to another, keeping the line ends. */
static void skeleton_blank(char *text, int from, int to) {
    for (int k = from; k < to; k++)
        text[k] = text[k] == '\n' ? '\n' : ' ';
}

static Marks marks_of(Toolchain toolchain) {
    return (Marks){toolchain_value(toolchain, "comment"), toolchain_value(toolchain, "quotes"),
                   toolchain_value(toolchain, "directives")};
}

/* Writes a copy of `text` with spaces for all but the code, and _ for what is not ASCII. */
static void skeleton_make(Toolchain toolchain, const char *text, char *skeleton) {
    const Marks marks = marks_of(toolchain);
    memcpy(skeleton, text, strlen(text) + 1);
    for (int at = 0; text[at];) {
        const int end =
            (int)(past_noise(&marks, text + at, (char)(at > 0 ? text[at - 1] : ' ')) - text);
        skeleton_blank(skeleton, at, end);
        if ((unsigned char)skeleton[at] >= UTF8_ASCII_END)
            skeleton[at] = '_';
        at = max_int(end, at + 1);
    }
}

/* The next fence of Markdown that is in no comment or string, or the end of the text. */
static int skeleton_find_fence(Toolchain toolchain, const char *text, int at) {
    const Marks marks = marks_of(toolchain);
    while (text[at] && !((at == 0 || text[at - 1] == '\n') && starts_with(text + at, "```")))
        at = max_int((int)(past_noise(&marks, text + at, ' ') - text), at + 1);
    return at;
}

/* Blanks the prose that was copied along with some code. */

/* Code that was copied from a page of Markdown is what stands between a pair of fences. */
static void drop_markdown(Toolchain toolchain, char *text) {
    int prose = 0;
    for (int open; text[open = skeleton_find_fence(toolchain, text, prose)];) {
        const int code = open + (int)strcspn(text + open, "\n");
        const int close = skeleton_find_fence(toolchain, text, code);
        skeleton_blank(text, text[close] ? prose : open, code);
        if (!text[close])
            return;
        prose = close + (int)strcspn(text + close, "\n");
        skeleton_blank(text, close, prose);
    }
    if (prose > 0)
        skeleton_blank(text, prose, (int)strlen(text));
}

/* A problem's statement, pasted above the code with nothing to mark it as a comment. */
static void drop_preface(Toolchain toolchain, char *text, const char *skeleton) {
    static const char sentence[] = "(^|\n)[^;=({\n]*([[:alpha:]]+,? ){5}[^;=({\n]*[^;=({:\n]\n";
    regex_t pattern;
    regmatch_t found;
    if (!toolchain_pattern(toolchain, "opening", 0, true, &pattern))
        return;

    const int opening = regexec(&pattern, text, 1, &found, 0) == 0 ? (int)found.rm_so : 0;
    char *preface = strndup(skeleton, (size_t)opening);
    if (preface && toolchain_matches(sentence, preface))
        skeleton_blank(text, 0, opening);
    free(preface);
    regfree(&pattern);
}

/* The same below the last brace: an article's "Output: 22", say. */
static void drop_afterword(Toolchain toolchain, char *text, const char *skeleton) {
    const char *brace = strrchr(skeleton, '}');
    if (!brace || toolchain_value(toolchain, "blocks").s[0])
        return;

    const char *rest = brace + strcspn(brace, "\n");
    if (rest[strspn(rest, " \t\n")] && !strpbrk(rest, ";()]"))
        skeleton_blank(text, (int)(rest - skeleton), (int)strlen(text));
}

/* A ruler, "Approach 2: memo", "Time: O(n)", a problem's title or its address. */
static const char HEADING[] = "^([-=*_]{3,}$|[[:upper:]][[:alpha:]]*:? |[0-9]+\\. |https?:)";

/* A declaration may begin like a heading, but it goes on, or has a brace below. */
static bool is_heading(const regex_t *heading, const char *line, int size) {
    if (size == 0 || regexec(heading, text_format("%.*s", size, line).s, 0, NULL, 0) != 0)
        return false;
    const bool has_syntax = line[0] != '=' && (int)strcspn(line, ";{}=\n") < size;
    const char below = line[size + (int)strspn(line + size, " \t\n")];
    return !has_syntax && below != '{' && !strchr(",(\\", line[size - 1]);
}

/* They stand at the margin, between the versions of a solution or after it. */
static void drop_headings(char *text, const char *skeleton) {
    regex_t heading;
    if (!toolchain_compile(HEADING, false, &heading))
        return;

    int depth = 0;
    for (int at = 0; skeleton[at]; at += skeleton[at] == '\n') {
        int size = (int)strcspn(skeleton + at, "\n");
        const int end = at + size;
        while (size > 0 && skeleton[at + size - 1] == ' ')
            size--;

        if (depth == 0 && is_heading(&heading, skeleton + at, size)) {
            skeleton_blank(text, at, end);
            at = end;
        }
        for (; at < end; at++)
            depth += (strchr("({[", skeleton[at]) != NULL) - (strchr(")}]", skeleton[at]) != NULL);
    }
    regfree(&heading);
}

/* `skeleton` has room for the text, and is left as that of what remains. */
static void surround_drop(Toolchain toolchain, char *text, char *skeleton) {
    drop_markdown(toolchain, text);
    skeleton_make(toolchain, text, skeleton);
    drop_preface(toolchain, text, skeleton);
    skeleton_make(toolchain, text, skeleton);
    drop_headings(text, skeleton);
    drop_afterword(toolchain, text, skeleton);
    skeleton_make(toolchain, text, skeleton);
}

enum { LARGEST_SOURCE = 256 * 1024 };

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

    listing->skeleton = listing->text ? strdup(listing->text) : NULL;
    if (!listing->skeleton) {
        listing_free(listing);
        return text_fail_memory(error);
    }
    listing->size = (int)strlen(listing->text);
    surround_drop(listing->toolchain, listing->text, listing->skeleton);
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
    const char mark = toolchain_value(listing->toolchain, "directives").s[0];
    return mark && text[at + (int)strspn(text + at, " \t")] == mark;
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
    skeleton_blank(listing->text, from, to);
    skeleton_blank(listing->skeleton, from, to);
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
