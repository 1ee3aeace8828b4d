/* Someone's source file: its text, and the same with all but the code blanked out. */
#pragma once

#include "check/toolchain.h"

/* The two are of one length, and an offset means the same in both. */
typedef struct {
    Toolchain toolchain;
    char *text;     /* UTF-8 with LF, however it was saved */
    char *skeleton; /* ASCII, with spaces for comments, strings and directives */
    int size;
} Listing;

/* For listing_free. False with the cause. */
bool listing_read(Listing *listing, const char *path, Text *error);
void listing_free(Listing *listing);

/* Takes `from` up to `to` out of both, keeping the line ends so that errors name the right line. */
void listing_blank(Listing *listing, int from, int to);

/* Blanks the first group of each match of the language's patterns under `key`. */
void listing_drop(Listing *listing, const char *key);
