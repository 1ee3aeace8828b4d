/* Searching text with patterns: POSIX extended regular expressions, with \s, \w and \W too. */
#pragma once

#include "base/base.h"

/* Where a pattern is first found in `text`, or NULL. An empty pattern is never found. */
const char *pattern_find(const char *pattern, const char *text);

/* A part of a text, from one offset up to but not including another. */
typedef struct {
    int from, to;
} Extent;

/* Each match costs a pass over the text, and no real solution has more for one pattern. */
enum { MOST_MATCHES = 100, MOST_GROUPS = 6 };

/* Each match of a pattern in turn. Set what you need of the first four fields. */
typedef struct {
    Text pattern;
    int left;                   /* how many more to look for */
    bool by_line;               /* it matches within one line, and ^ matches at the start of any */
    int from;                   /* where to look next; each match moves it to the end of group 1 */
    Extent groups[MOST_GROUPS]; /* group 1 is the part of interest, and the rest is context */
} Matcher;

/* Returns false if there are no more. `text` may be edited between calls. */
bool matcher_next(Matcher *match, const char *text);
