/* Building a list of notes. There is room for MOST_NOTES, and adding more is a bug. */
#include "coach/notes.h"

#include "base/utf8.h"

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

Note *notes_say(Notes *notes, Tone tone, const char *text) {
    return notes_add(notes, NULL, tone, "%s", text);
}

Note *notes_add_verdict(Notes *notes, bool right, const char *words) {
    const char *mark = right ? "✓ " : "✗ ";
    Note *note = notes_add(notes, NULL, right ? TONE_GOOD : TONE_BAD, "%s%s", mark, words);
    note->mark_size = strlen(mark);
    return note;
}

void notes_shorten(Notes *notes) {
    for (int k = 0; k < notes->count; k++) {
        Note *note = &notes->items[k];
        if (note->spare)
            *note = (Note){0};
        else if (note->brief.s[0])
            note->text = note->brief;
    }
}

int notes_indent(const Notes *notes, const Note *note) {
    int indent = 0;
    for (int k = 0; note->label && k < notes->count; k++)
        if (notes->items[k].label)
            indent = max_int(indent, utf8_width(notes->items[k].label) + 2);
    return indent;
}
