/* A screen with one text field. What is refused stays typed, with the reason beneath it. */
#pragma once

#include "ui/app.h"

/* Each gets the screen that opened the editor. They return false, with the cause, to refuse.
 * They must not open or close screens. */
typedef bool TextAcceptor(Screen *owner, const char *text, Text *error);
typedef bool RowAcceptor(Screen *owner, const Row *row, Text *error);

void editor_open_text(App *app, const char *title, const char *prompt, const char *text,
                      TextAcceptor *acceptor);

/* `row` may be NULL. With `may_be_empty`, an empty field is accepted as a NULL row. */
void editor_open_row(App *app, const Row *row, bool may_be_empty, RowAcceptor *acceptor);
