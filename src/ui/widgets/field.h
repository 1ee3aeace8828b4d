/* A text field that wraps over several lines. */
#pragma once

#include "term/draw.h"
#include "term/event.h"

typedef struct {
    char *text; /* NULL until something is inserted */
    int size, capacity;
    int cursor;
    bool selected; /* all of it: the next typing replaces it */
} Field;

/* False when the text would pass PASTE_LIMIT, or memory runs out. */
bool field_insert(Field *field, const char *text);

/* Applies an editing key; false for any other. */
bool field_key(Field *field, uint32_t key);

const char *field_text(const Field *field);
void field_draw(const Field *field, Rect area);
void field_free(Field *field);
