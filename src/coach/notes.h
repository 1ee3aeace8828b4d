/* What the coach has to say, in a form that screens and plain lines can both show. */
#pragma once

#include "base/text.h"

/* How a note should feel. */
typedef enum { TONE_PLAIN, TONE_STRONG, TONE_QUIET, TONE_GOOD, TONE_BAD } Tone;

/* One paragraph. */
typedef struct {
    const char *label; /* NULL for a paragraph of full width */
    Tone tone;
    bool spaced; /* likes an empty line above it */
    Text text;
    bool has_symbols; /* and no name, so plain mode can spell them in ASCII */
    size_t mark_size; /* the bytes of a tick or a cross that starts the text */
    Text brief;       /* takes its place where the notes do not fit; may be empty */
    bool spare;       /* left out then */
    bool explains;    /* a result, rather than stating it */
    bool is_command;  /* to be copied, so never wrapped */
    Text detail;      /* shown beside the text where there is room */
} Note;

enum { MOST_NOTES = 16 };

/* Set `count` to 0 to start. */
typedef struct {
    int count;
    Note items[MOST_NOTES];
} Notes;

Note *notes_add(Notes *notes, const char *label, Tone tone, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Adds `words` after a tick or a cross. */
Note *notes_add_verdict(Notes *notes, bool right, const char *words);

/* Makes them as short as they can be. */
void notes_shorten(Notes *notes);

/* The column where the text of `note` starts, so that labelled notes line up. */
int notes_indent(const Notes *notes, const Note *note);
