#include "cli/output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/glyph.h"
#include "base/lang.h"
#include "base/utf8.h"
#include "cli/progress.h"

enum { LINE_WIDTH = 79 };

void output_line(const char *format, ...) {
    char line[4 * TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (const char *at = line; *at;) {
        const uint32_t character = utf8_next(&at);
        const uint32_t shown = character == '\n'   ? '\n'
                               : character == U'·' ? '-'
                                                   : glyph_for(GLYPHS_ASCII_MARKS, character);
        char bytes[UTF8_LONGEST];
        if ((character == U'✓' || character == U'✗') && *at == ' ')
            at++; /* the words that follow say the same */
        else
            fwrite(bytes, 1, utf8_encode(shown, bytes), stdout);
    }
    putchar('\n');
}

void output_item(const char *label, int indent, const char *text) {
    int used = utf8_width(label);
    fputs(label, stdout);
    if (used > 0 && used >= indent) {
        putchar('\n');
        used = 0;
    }
    for (const char *rest = NULL; *text; text = rest, used = 0) {
        const int size = (int)utf8_wrap(text, LINE_WIDTH - indent, &rest);
        output_line("%*s%.*s", indent - used, "", size, text);
    }
}

void output_notes(const Notes *notes, bool wrapped) {
    for (int k = 0; k < notes->count; k++) {
        const Note *note = &notes->items[k];
        const char *label = note->label ? note->label : "";
        const int indent = notes_indent(notes, note);
        if (wrapped)
            output_item(label, indent, note->text.s);
        else if (note->text.s[0])
            output_line("%s%*s%s%s%s", label, indent - utf8_width(label), "", note->text.s,
                        note->detail.s[0] ? "   " : "", note->detail.s);
    }
}

void output_piles(const Row *row, char separator) {
    for (int k = 0; k < row->count && output_is_healthy(); k++) {
        if (k > 0)
            putchar(separator);
        fputs(NUM(row->piles[k]), stdout);
    }
}

void output_remark(const char *message) {
    progress_hide();
    fflush(stdout);
    fprintf(stderr, "stonegame: %s\n", message);
}

static void hear(void *context, const Text *fault) {
    (void)context;
    output_remark(fault->s);
}

Listener output_listener(void) {
    return (Listener){hear, NULL};
}

Status output_fail(Status status, const char *message) {
    output_remark(message);
    return status;
}

Status output_refuse(const Text *error) {
    Text no_memory;
    text_fail_memory(&no_memory);
    return output_fail(strcmp(error->s, no_memory.s) ? STATUS_BAD_INPUT : STATUS_FAILED, error->s);
}

bool output_is_healthy(void) {
    return !ferror(stdout);
}

Status output_finish(Status status) {
    progress_hide();
    if (fflush(stdout) == 0 && output_is_healthy())
        return status;
    if (errno == EPIPE)
        return STATUS_FAILED; /* the reader has gone, and wants no complaint */
    return output_fail(STATUS_FAILED,
                       text_format(_("Cannot write the output: %s."), lang_error(errno)).s);
}
