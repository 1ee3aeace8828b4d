/* Drawing, clipped to the window and measured in columns. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/theme.h"
#include "base/utf8.h"

/* Looks, named by what they mean. */

/* What a piece of text is; palette.c decides how that looks. */
typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_QUIET,
    STYLE_TITLE,
    STYLE_KEY,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_PILE,
    STYLE_END,
    STYLE_FIRST, /* each pair by seat is in seat order */
    STYLE_SECOND,
    STYLE_FIRST_TURN,
    STYLE_SECOND_TURN,
    STYLE_CURRENT,
    STYLE_SOURCE,
    STYLE_SELECTED,
    STYLE_COUNT,
} Style;

/* Styles as curses attributes, for as many colours as the terminal has. */

/* Turns colour on, if it is wanted and the terminal has it. Curses must be running. True if it did.
 */
bool palette_start(bool color);
void palette_choose(Theme theme);

/* On a background that is known to be dark, brighter colours read better. True on a change. */
bool palette_set_dark(bool dark);

/* Drawing, clipped to the window and measured in columns. */

/* A part of the window, in columns and lines from its top left corner. */
typedef struct {
    int x, y, width, height;
} Rect;

/* Columns and lines. */
typedef struct {
    int width, height;
} Size;

/* Writes along one line, and stops at `right`. */
typedef struct {
    int x, y, right;
} Pen;

static inline bool rect_holds(Rect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* Each removes up to `size` lines or columns from one side of `rect`, and returns them. */
Rect rect_cut_top(Rect *rect, int size);
Rect rect_cut_bottom(Rect *rect, int size);
Rect rect_cut_right(Rect *rect, int size);

/* `rect` without `columns` at each side. */
Rect rect_inset(Rect rect, int columns);

/* The middle of `rect`, no larger than `most`. */
Rect rect_middle(Rect rect, Size most);

/* A pen at the start of a line of `rect`. It writes nothing if there is no such line. */
Pen pen_at(Rect rect, int line);

/* Text that does not fit ends in "…". */
void pen_put(Pen *pen, Style style, const char *text);
void pen_put_bytes(Pen *pen, Style style, const char *text, size_t size);
void pen_repeat(Pen *pen, Style style, const char *glyph, int count);

/* Writes in the middle, or at the right end, of a line of `rect`. */
void draw_centered(Rect rect, int line, Style style, const char *text);
void draw_right(Rect rect, int line, Style style, const char *text);

/* Wraps `text` into `rect`, and returns the lines used. */
int draw_paragraph(Rect rect, Style style, const char *text);

/* Says which symbols the terminal has; the others are drawn as stand-ins. */
void draw_start(Glyphs glyphs);
bool draw_is_ascii(void);
bool draw_has_all_glyphs(void);

Size draw_window(void);

/* Begins an empty frame and returns the window; draw_show sends what changed. */
Rect draw_begin(void);
void draw_show(void);

/* Leaves the hidden cursor here, for screen readers and magnifiers to follow. The last call counts.
 */
void draw_focus(Pen pen);

/* Shows the terminal's cursor at this place in the frame. */
void draw_cursor(int x, int y);
