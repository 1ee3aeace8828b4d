#include "check/listing.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/decode.h"
#include "base/lang.h"
#include "check/skeleton.h"
#include "check/surround.h"
#include "store/files.h"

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
