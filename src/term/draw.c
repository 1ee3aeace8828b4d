#include "term/draw.h"

#include <curses.h>
#include <string.h>
#include <wchar.h>

#include "base/utf8.h"
#include "base/util.h"

enum { OWN = -1 }; /* the terminal's own foreground, which suits its background */
enum { INDEXED_COLORS = 256 };

/* Colours by meaning, so that a theme is one line. */
typedef enum { INK, FAINT, ACCENT, LINK, GOOD, BAD, STONE, END, FIRST, SECOND, INK_COUNT } Ink;

/* A theme's colours for any background, and for one that is known to be dark. The first have a
 * contrast of at least 4.5 to 1 on white, and of about 4 on black. */
typedef struct {
    short any[INK_COUNT], dark[INK_COUNT];
} Inks;

/* The colour-blind theme never sets red against green: it is blue against orange. */
static const Inks OF_256[THEME_COUNT] = {
    [THEME_DEFAULT] = {{OWN, 243, 130, 27, 28, 160, 95, 130, 27, 162},
                       {OWN, 244, 172, 31, 34, 167, 137, 172, 33, 169}},
    [THEME_CONTRAST] = {{OWN, OWN, OWN, OWN, OWN, 160, OWN, 130, 27, 162},
                        {OWN, OWN, OWN, OWN, OWN, 196, OWN, 202, 33, 199}},
    [THEME_COLOURBLIND] = {{OWN, 243, OWN, 62, 27, 130, 243, OWN, 27, 130},
                           {OWN, 244, OWN, 67, 32, 166, 245, OWN, 32, 172}},
};

/* Most of the eight vanish on one background or the other, so text keeps its own colour. */
static const Inks OF_8[THEME_COUNT] = {
    [THEME_DEFAULT] = {{OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, OWN, COLOR_MAGENTA},
                       {OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, COLOR_CYAN, COLOR_MAGENTA}},
    [THEME_CONTRAST] = {{OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, OWN, COLOR_RED},
                        {OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, OWN, COLOR_RED}},
    [THEME_COLOURBLIND] = {{OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, OWN, COLOR_RED},
                           {OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, COLOR_CYAN, COLOR_RED}},
};

/* Each style, whatever the theme. */
static const struct {
    Ink ink;
    attr_t attributes;
} LOOKS[STYLE_COUNT] = {
    [STYLE_PLAIN] = {INK, A_NORMAL},
    [STYLE_STRONG] = {INK, A_BOLD},
    [STYLE_QUIET] = {FAINT, A_NORMAL},
    [STYLE_TITLE] = {ACCENT, A_BOLD},
    [STYLE_KEY] = {LINK, A_BOLD},
    [STYLE_GOOD] = {GOOD, A_BOLD},
    [STYLE_BAD] = {BAD, A_BOLD},
    [STYLE_PILE] = {STONE, A_NORMAL},
    [STYLE_END] = {END, A_NORMAL},
    [STYLE_FIRST] = {FIRST, A_NORMAL},
    [STYLE_SECOND] = {SECOND, A_NORMAL},
    [STYLE_FIRST_TURN] = {FIRST, A_REVERSE | A_BOLD},
    [STYLE_SECOND_TURN] = {SECOND, A_REVERSE | A_BOLD},
    [STYLE_CURRENT] = {ACCENT, A_REVERSE | A_BOLD},
    [STYLE_SOURCE] = {LINK, A_BOLD},
    [STYLE_SELECTED] = {LINK, A_REVERSE | A_BOLD},
};

static bool colored, all_bold, on_dark;
static Theme chosen;

bool palette_start(bool color) {
    colored = color && has_colors() && start_color() == OK && use_default_colors() == OK;
    return colored;
}

void palette_choose(Theme theme) {
    chosen = theme;
    all_bold = theme == THEME_CONTRAST;

    /* With more than 256, a colour's number is its RGB value. */
    const Inks *both = &(COLORS == INDEXED_COLORS ? OF_256 : OF_8)[theme];
    const short *inks = on_dark ? both->dark : both->any;
    for (short ink = FAINT; colored && ink < INK_COUNT; ink++)
        init_pair(ink, inks[ink], OWN);
}

bool palette_set_dark(bool dark) {
    if (dark == on_dark)
        return false;
    on_dark = dark;
    palette_choose(chosen);
    return true;
}

static attr_t palette_attributes(Style style) {
    const Ink ink = LOOKS[style].ink;
    attr_t attributes = LOOKS[style].attributes;

    /* Where all is bold, a source cell needs another way to stand out. */
    if (all_bold && style == STYLE_SOURCE)
        attributes |= A_UNDERLINE;
    else if (all_bold && style != STYLE_QUIET)
        attributes |= A_BOLD;

    if (!colored)
        return attributes;

    /* With eight colours, bold means a bright one, which is lost on white. */
    if (COLORS != INDEXED_COLORS && (ink >= FIRST || ink == BAD))
        attributes &= ~A_BOLD;
    return attributes | (attr_t)COLOR_PAIR((int)ink);
}

/* The frame being drawn. */
static struct {
    Glyphs glyphs;
    bool has_cursor;
    int cursor_x, cursor_y;
} frame;

Rect rect_cut_top(Rect *rect, int size) {
    const Rect cut = {rect->x, rect->y, rect->width, clamp_int(size, 0, rect->height)};
    rect->y += cut.height;
    rect->height -= cut.height;
    return cut;
}

Rect rect_cut_bottom(Rect *rect, int size) {
    size = clamp_int(size, 0, rect->height);
    rect->height -= size;
    return (Rect){rect->x, rect->y + rect->height, rect->width, size};
}

Rect rect_cut_right(Rect *rect, int size) {
    size = clamp_int(size, 0, rect->width);
    rect->width -= size;
    return (Rect){rect->x + rect->width, rect->y, size, rect->height};
}

Rect rect_inset(Rect rect, int columns) {
    return (Rect){rect.x + columns, rect.y, max_int(0, rect.width - 2 * columns), rect.height};
}

Rect rect_middle(Rect rect, Size most) {
    const Size size = {min_int(rect.width, most.width), min_int(rect.height, most.height)};
    return (Rect){rect.x + (rect.width - size.width) / 2, rect.y + (rect.height - size.height) / 2,
                  size.width, size.height};
}

Pen pen_at(Rect rect, int line) {
    const bool inside = line >= 0 && line < rect.height;
    return (Pen){rect.x, inside ? rect.y + line : -1, rect.x + rect.width};
}

static void put_character(Pen *pen, uint32_t character) {
    const int width = utf8_character_width(character);
    wchar_t shown = (wchar_t)glyph_for(frame.glyphs, character);
    if (shown >= UTF8_ASCII_END && wcwidth(shown) < 0)
        shown = L'?';

    /* A stand-in for a combining mark would take a column that the mark does not have. */
    const bool lost_mark = width == 0 && shown == L'?';
    const bool in_window = pen->x >= 0 && pen->x + width <= COLS;
    if (in_window && !lost_mark && move(pen->y, pen->x) == OK)
        addnwstr(&shown, 1);
    pen->x += width;
}

void pen_put_bytes(Pen *pen, Style style, const char *text, size_t size) {
    const char *const end = text + size;
    int width = 0;
    for (const char *at = text; at < end;)
        width += utf8_character_width(utf8_next(&at));
    const bool clipped = pen->x + width > pen->right;

    attrset((int)palette_attributes(style));
    while (text < end) {
        const uint32_t character = utf8_next(&text);
        if (pen->x + utf8_character_width(character) > pen->right - clipped)
            break;

        /* Between words, a full stop would be a poor stand-in. */
        const bool joins = character == U'·' && draw_is_ascii() && end - text > 1;
        put_character(pen, joins && text[0] == ' ' ? '-' : character);
    }

    if (clipped && size > 0 && pen->x < pen->right)
        put_character(pen, U'…');
}

void pen_put(Pen *pen, Style style, const char *text) {
    pen_put_bytes(pen, style, text, strlen(text));
}

void pen_repeat(Pen *pen, Style style, const char *glyph, int count) {
    const uint32_t character = utf8_next(&glyph);
    attrset((int)palette_attributes(style));
    for (; count > 0 && pen->x < pen->right; count--)
        put_character(pen, character);
}

void draw_centered(Rect rect, int line, Style style, const char *text) {
    Pen pen = pen_at(rect, line);
    pen.x += max_int(0, (rect.width - utf8_width(text)) / 2);
    pen_put(&pen, style, text);
}

void draw_right(Rect rect, int line, Style style, const char *text) {
    Pen pen = pen_at(rect, line);
    pen.x += max_int(0, rect.width - utf8_width(text));
    pen_put(&pen, style, text);
}

int draw_paragraph(Rect rect, Style style, const char *text) {
    int line = 0;
    for (; *text && line < rect.height; line++) {
        const char *rest = NULL;
        const size_t size = utf8_wrap(text, rect.width, &rest);
        Pen pen = pen_at(rect, line);
        pen_put_bytes(&pen, style, text, size);

        const bool cut_short = *rest && line == rect.height - 1;
        if (cut_short) {
            pen.x = min_int(pen.x, pen.right - 1);
            pen_put(&pen, style, "…");
        }
        text = rest;
    }
    return line;
}

void draw_start(Glyphs glyphs) {
    frame.glyphs = glyphs;
}

bool draw_is_ascii(void) {
    return frame.glyphs >= GLYPHS_ASCII_MARKS;
}

bool draw_has_all_glyphs(void) {
    return frame.glyphs == GLYPHS_FULL;
}

Size draw_window(void) {
    return (Size){COLS, LINES};
}

Rect draw_begin(void) {
    frame.has_cursor = false;
    frame.cursor_x = frame.cursor_y = 0;
    erase();
    return (Rect){0, 0, COLS, LINES};
}

void draw_focus(Pen pen) {
    if (pen.y < 0)
        return;
    frame.cursor_x = pen.x;
    frame.cursor_y = pen.y;
}

void draw_cursor(int x, int y) {
    frame.has_cursor = true;
    frame.cursor_x = x;
    frame.cursor_y = y;
}

void draw_show(void) {
    move(frame.cursor_y, frame.cursor_x);
    curs_set(frame.has_cursor);
    refresh();
}
