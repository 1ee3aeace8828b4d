/* A field that text is typed into. */
#pragma once

#include "term/events.h"

/* Sizes and the cursor are in bytes. */
typedef struct {
    char *text;
    int size, capacity;
    int cursor;
    bool selected; /* all of it: the next typing replaces it */
} TextField;

/* The field starts with `text` selected. */
TextField text_field_new(const char *text);
void text_field_free(TextField *field);

/* False when the text would pass PASTE_LIMIT. */
bool text_field_insert(TextField *field, const char *text);
void text_field_clear(TextField *field);

/* Applies an editing key; false for any other. */
bool text_field_key(TextField *field, uint32_t key);

/* Scrolls to keep the cursor in view, and puts the terminal's cursor there. */
void text_field_draw(const TextField *field, Rect area);
