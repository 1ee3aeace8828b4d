/* Notes are how the coach speaks: a short list of paragraphs, each with a tone and perhaps a label.
 * The coach only fills them in. A screen draws them and plain mode prints them, so both front ends
 * say the same. They hold their text by value, and there is nothing to free. */
#pragma once

#include "base/base.h"

/* The emphasis of a note, which a front end turns into a colour or a style. */
typedef enum { TONE_PLAIN, TONE_STRONG, TONE_QUIET, TONE_GOOD, TONE_BAD } Tone;

/* One paragraph. */
typedef struct {
    const char *label; /* shown in a column to its left; NULL for a paragraph of full width */
    Tone tone;
    bool spaced; /* wants an empty line above it */
    Text text;
    bool has_symbols; /* such as ●, and no user's name, so plain mode may respell it in ASCII */
    size_t mark_size; /* the bytes of a tick or a cross that starts the text */
    Text brief;       /* a shorter text for when the notes do not fit; may be empty */
    bool spare;       /* left out when the notes do not fit */
    bool explains;    /* gives the reason for a result, rather than stating it */
    bool is_command;  /* to be copied, so never wrapped */
    Text detail;      /* shown beside the text where there is room */
} Note;

enum { MOST_NOTES = 16 };

/* Set `count` to 0 to start. */
typedef struct {
    int count;
    Note items[MOST_NOTES];
} Notes;

/* Appends a note, and returns it so that the caller can set its other fields. */
Note *notes_add(Notes *notes, const char *label, Tone tone, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The same for a paragraph with no label, whose text is complete. */
Note *notes_say(Notes *notes, Tone tone, const char *text);

/* Adds `words` after a tick or a cross. */
Note *notes_add_verdict(Notes *notes, bool right, const char *words);

/* Empties the spare notes, and gives the others their brief text. */
void notes_shorten(Notes *notes);

/* The column where the text of `note` starts, so that labelled notes line up. */
int notes_indent(const Notes *notes, const Note *note);
