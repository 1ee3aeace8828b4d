/* A text field that wraps over several lines. */
#pragma once

#include "term/draw.h"
#include "term/event.h"

/* For text_field_free; all zeros is an empty field. Sizes and the cursor are in bytes. */
typedef struct {
    char *text; /* NULL until something is inserted */
    int size, capacity;
    int cursor;
    bool selected; /* all of it: the next typing replaces it */
} TextField;

/* False when the text would pass PASTE_LIMIT, or memory runs out. */
bool text_field_insert(TextField *field, const char *text);

/* Applies an editing key; false for any other. */
bool text_field_key(TextField *field, uint32_t key);

/* Never NULL. It belongs to the field, and lasts until the next edit. */
const char *text_field_text(const TextField *field);

/* Scrolls to keep the cursor in view, and puts the terminal's cursor there. */
void text_field_draw(const TextField *field, Rect area);
void text_field_free(TextField *field);
