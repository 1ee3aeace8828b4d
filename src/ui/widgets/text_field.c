/* A field that text is typed into. It wraps over as many lines as it is given. */
#include "ui/widgets/text_field.h"

/* Replaces the selection instead, if there is one. */
static void replace_range(TextField *field, int from, int to, const char *text) {
    if (field->selected) {
        from = 0;
        to = field->size;
    }

    const int added = (int)strlen(text);
    field->text = array_grow(field->text, &field->capacity, field->size + added + 1, 1);
    memmove(field->text + from + added, field->text + to, (size_t)(field->size - to) + 1);
    memcpy(field->text + from, text, (size_t)added);
    field->size += added - (to - from);
    field->cursor = from + added;
    field->selected = false;
}

bool text_field_insert(TextField *field, const char *text) {
    const bool fits = field->size + (int)strlen(text) <= PASTE_LIMIT;
    if (fits)
        replace_range(field, field->cursor, field->cursor, text);
    return fits;
}

/* Where the character before (-1) or after (1) the cursor's starts. */
static int neighbour(const TextField *field, int step) {
    int at = clamp_int(field->cursor + step, 0, field->size);
    while (at > 0 && at < field->size && utf8_is_continuation(field->text[at]))
        at += step;
    return at;
}

bool text_field_key(TextField *field, uint32_t key) {
    const bool printable = key < UNICODE_END && !utf8_is_control(key);

    if (key == K_BACKSPACE) {
        field->selected = false; /* most often, only the last pile is to change */
        replace_range(field, neighbour(field, -1), field->cursor, "");
    } else if (key == K_DELETE) {
        replace_range(field, field->cursor, neighbour(field, 1), "");
    } else if (key == K_LEFT || key == K_RIGHT) {
        field->cursor = neighbour(field, key == K_LEFT ? -1 : 1);
    } else if (key == K_HOME || key == K_END) {
        field->cursor = key == K_HOME ? 0 : field->size;
    } else if (printable) {
        char bytes[UTF8_LONGEST + 1] = "";
        utf8_encode(key, bytes);
        text_field_insert(field, bytes);
    } else {
        return false;
    }
    field->selected = false;
    return true;
}

/* Tabs and line ends are shown as signs, so that a paste keeps to its box. */
static void draw_character(const TextField *field, Pen pen, const char *bytes, size_t size) {
    if (*bytes == '\t')
        pen_put(&pen, STYLE_QUIET, "→");
    else if (*bytes == '\n' || *bytes == '\r')
        pen_put(&pen, STYLE_QUIET, "↵");
    else
        pen_put_bytes(&pen, field->selected ? STYLE_SELECTED : STYLE_STRONG, bytes, size);
}

/* Wraps the text into `area` from `first_line` on. Returns the cursor's line. */
static int wrap_text(const TextField *field, Rect area, int first_line) {
    int line = 0;
    int column = 0;
    int cursor_line = 0;

    for (const char *at = field->text;;) {
        const char *start = at;
        const uint32_t character = utf8_next(&at);
        const int width = utf8_character_width(character);
        if (column + width > area.width) {
            line++;
            column = 0;
        }

        Pen pen = pen_at(area, line - first_line);
        pen.x += column;
        if (start - field->text <= field->cursor) {
            cursor_line = line;
            draw_cursor(pen);
        }
        if (!character)
            return cursor_line;

        if (pen.y >= 0)
            draw_character(field, pen, start, (size_t)(at - start));
        column += width;
    }
}

void text_field_draw(const TextField *field, Rect area) {
    /* With no lines to draw on, it only measures. */
    const int cursor_line = wrap_text(field, (Rect){.width = area.width}, 0);
    wrap_text(field, area, max_int(0, cursor_line - area.height + 1));
}

void text_field_clear(TextField *field) {
    replace_range(field, 0, field->size, "");
}

TextField text_field_new(const char *text) {
    TextField field = {.text = xstrdup(""), .capacity = 1};
    field.selected = text_field_insert(&field, text);
    return field;
}

void text_field_free(TextField *field) {
    free(field->text);
}
