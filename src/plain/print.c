/* Prints lines and notes, wrapped to the terminal where that is wanted. */
#include "plain/print.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/utf8.h"

enum { LINE_WIDTH = 79, LEAST_ROOM = 16 };

void print_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

Text print_without_symbols(const char *own_words) {
    Text text;
    size_t used = 0;
    while (*own_words && used + UTF8_LONGEST < TEXT_SIZE) {
        const uint32_t character = utf8_next(&own_words);
        const uint32_t shown = character == U'·' ? '-' : glyph_for(GLYPHS_ASCII_MARKS, character);
        used += utf8_encode(shown, text.s + used);
    }
    text.s[used] = '\0';
    return text;
}

int print_columns(void) {
    struct winsize size;
    const bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return is_known ? size.ws_col : INT_MAX;
}

void print_item(const char *label, int indent, const char *text) {
    const int room = max_int(min_int(LINE_WIDTH, print_columns() - 1) - indent, LEAST_ROOM);
    int used = utf8_width(label);
    fputs(label, stdout);
    if (used > 0 && used >= indent) {
        putchar('\n');
        used = 0;
    }

    for (const char *rest = NULL; *text; text = rest, used = 0) {
        const int size = (int)utf8_wrap(text, room, &rest);
        print_line("%*s%.*s", indent - used, "", size, text);
    }
}

/* A note's mark is left out, as the words that follow it say the same. */
void print_notes(const Notes *notes) {
    for (int k = 0; k < notes->count; k++) {
        const Note *note = &notes->items[k];
        const char *label = note->label ? note->label : "";
        const char *unmarked = note->text.s + note->mark_size;
        const Text text = note->has_symbols ? print_without_symbols(unmarked) : text_of(unmarked);
        if (text.s[0])
            print_line("%s%*s%s%s%s", label, notes_indent(notes, note) - utf8_width(label), "",
                       text.s, note->detail.s[0] ? "   " : "", note->detail.s);
    }
}

bool print_is_healthy(void) {
    return !ferror(stdout);
}
