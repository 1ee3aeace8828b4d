/* Drawing on the terminal, without curses in the interface.
 *
 * Every frame is drawn from nothing, between draw_begin and draw_show. Lay it out by cutting pieces
 * off a Rect, and write with a Pen. Text is UTF-8, is measured in columns rather than bytes, and is
 * clipped to its place. Write any symbol as it is: where the terminal lacks it, a substitute is
 * drawn. */
#pragma once

#include "base/base.h"
#include "base/theme.h"
#include "base/utf8.h"

/* What a piece of text means. The theme decides how that looks. */
typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_QUIET,
    STYLE_TITLE,
    STYLE_KEY,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_PILE,
    STYLE_END,   /* a pile that can be taken */
    STYLE_FIRST, /* the two players */
    STYLE_SECOND,
    STYLE_FIRST_TURN, /* the same, highlighted */
    STYLE_SECOND_TURN,
    STYLE_CURRENT, /* the current cell of a table */
    STYLE_SOURCE,  /* a cell that it is computed from */
    STYLE_SELECTED,
    STYLE_COUNT,
} Style;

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

/* The style of the player on the left of the score (side 0) or on its right (side 1). */
static inline Style style_of_side(int side, bool highlighted) {
    if (highlighted)
        return side ? STYLE_SECOND_TURN : STYLE_FIRST_TURN;
    return side ? STYLE_SECOND : STYLE_FIRST;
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

/* Writes at a column, in the middle, or at the right end, of a line of `rect`. */
void draw_text(Rect rect, int column, int line, Style style, const char *text);
void draw_centered(Rect rect, int line, Style style, const char *text);
void draw_right(Rect rect, int line, Style style, const char *text);

/* Repeats one character along a whole line of `rect`. */
void draw_fill(Rect rect, int line, Style style, const char *glyph);

/* Wraps `text` into `rect`, and returns the lines used. */
int draw_paragraph(Rect rect, Style style, const char *text);

/* The same with each line in the middle. The lines are made about as long as each other. */
int draw_centered_paragraph(Rect rect, Style style, const char *text);

/* Draws a border just inside `rect`, and clears what it encloses. */
void draw_border(Rect rect, Style style);

/* Begins an empty frame and returns the window. draw_show sends what has changed. */
Rect draw_begin(void);
void draw_show(void);

/* Leaves the hidden cursor here, because screen readers and magnifiers follow it even when it is
 * hidden. The last call in a frame counts. */
void draw_focus(Pen pen);

/* Shows the cursor at this place, for a text field. */
void draw_cursor(Pen pen);

void draw_set_theme(Theme theme);
Size draw_window(void);
bool draw_is_ascii(void);
bool draw_has_all_glyphs(void);

/* The rest is for term/ itself. */

/* Turns colour on if it is wanted and the terminal has it. Returns whether it did. */
bool draw_start_colour(bool wanted);
void draw_set_glyphs(Glyphs available);

typedef enum { BACKGROUND_UNKNOWN, BACKGROUND_LIGHT, BACKGROUND_DARK, BACKGROUND_COUNT } Background;

/* Takes the background that the terminal has reported. True if that changes the colours. */
bool draw_set_background(Background reported);
