#include "coach/notes.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

Note *notes_add(Notes *notes, const char *label, Tone tone, const char *format, ...) {
    assert(notes->count < MOST_NOTES);
    Note *note = &notes->items[notes->count++];
    *note = (Note){.label = label, .tone = tone};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note->text.s, TEXT_SIZE, format, arguments);
    va_end(arguments);
    return note;
}
