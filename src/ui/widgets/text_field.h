/* A text field that wraps over several lines. */
#pragma once

#include "term/draw.h"
#include "term/event.h"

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

const char *text_field_text(const TextField *field);
void text_field_draw(const TextField *field, Rect area);
void text_field_free(TextField *field);
