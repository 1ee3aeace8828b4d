/* Someone's source file: its text, and the same with all but the code blanked out. */
#pragma once

#include "check/language.h"

/* A part of a listing, from one offset up to another. */
typedef struct {
    int from, to;
} Extent;

/* The two are of one length, and an offset means the same in both. */
typedef struct {
    Toolchain toolchain;
    char *text;     /* UTF-8 with LF, however it was saved */
    char *skeleton; /* ASCII, with spaces for comments, strings and directives */
    int size;
} Listing;

/* For listing_free. False with the cause. */
bool listing_read(Listing *listing, const char *path, Text *error);
bool listing_copy(Listing *copy, const Listing *listing); /* false when memory runs out */
void listing_free(Listing *listing);

bool listing_is_in_word(char character);

/* Whether an offset is on the line of a directive, such as a macro. */
bool listing_is_in_directive(const Listing *listing, int at);

/* The code of an extent, trimmed and on one line. */
Text listing_code(const Listing *listing, Extent extent);

/* Puts one line of `code` in the place of an extent, before the line ends that it had. Returns the
 * offset after them, or -1 when memory runs out. */
int listing_replace(Listing *listing, Extent extent, const char *code);

/* Takes `from` up to `to` out of both, keeping the line ends so that errors name the right line. */
void listing_blank(Listing *listing, int from, int to);

/* Blanks the first group of each match of the language's patterns under `key`. */
void listing_drop(Listing *listing, const char *key);
