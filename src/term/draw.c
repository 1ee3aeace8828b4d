/* Drawing with curses, which compares each frame with the last and sends only the difference.
 *
 * A Style is an ink and some attributes, and a theme gives each ink a colour. Each ink is one of
 * curses's colour pairs, so a change of theme only redefines the pairs. */
#include "term/draw.h"

#include <curses.h>
#include <wchar.h>

/* ---- Colours ---- */

/* Also the number of the ink's colour pair. Pair 0 is the terminal's own colours. */
typedef enum {
    INK_TEXT = 0,
    INK_FAINT,
    INK_ACCENT,
    INK_LINK,
    INK_GOOD,
    INK_BAD,
    INK_STONE,
    INK_END,
    INK_FIRST,
    INK_SECOND,
    INK_COUNT
} Ink;

/* An ink's colour on each Background: unknown, light and dark. 0 stands for the terminal's own
 * foreground, since a fixed white or black vanishes on some backgrounds. */
typedef short Colour[BACKGROUND_COUNT];

// clang-format off
/* The light and dark colours have a contrast of at least 4.5 to 1 on white and on black. Most
 * terminals that do not say are dark, so the unknown ones are bright, but can be read on white too.
 * The colour-blind theme sets blue against orange, never red against green. */
static const Colour COLOURS_OF_256[THEME_COUNT][INK_COUNT] = {
    [THEME_DEFAULT] = {
        [INK_FAINT] = {245, 243, 246}, [INK_ACCENT] = {172, 130, 214}, [INK_LINK] = {33, 27, 75},
        [INK_GOOD] = {34, 28, 77}, [INK_BAD] = {203, 160, 203}, [INK_STONE] = {137, 95, 180},
        [INK_END] = {172, 130, 214}, [INK_FIRST] = {33, 27, 75}, [INK_SECOND] = {169, 162, 212}},
    [THEME_CONTRAST] = {
        [INK_BAD] = {196, 160, 203}, [INK_END] = {202, 130, 214}, [INK_FIRST] = {33, 27, 75},
        [INK_SECOND] = {199, 162, 212}},
    [THEME_COLOURBLIND] = {
        [INK_FAINT] = {245, 243, 246}, [INK_LINK] = {68, 62, 111}, [INK_GOOD] = {33, 27, 75},
        [INK_BAD] = {166, 130, 208}, [INK_STONE] = {245, 243, 248}, [INK_FIRST] = {33, 27, 75},
        [INK_SECOND] = {172, 130, 214}},
};

/* Most of the eight basic colours vanish on one background or the other, so few are used. */
#define ALWAYS(colour) {colour, colour, colour}
static const Colour COLOURS_OF_8[THEME_COUNT][INK_COUNT] = {
    [THEME_DEFAULT] = {
        [INK_BAD] = ALWAYS(COLOR_RED), [INK_FIRST] = {0, 0, COLOR_CYAN},
        [INK_SECOND] = ALWAYS(COLOR_MAGENTA)},
    [THEME_CONTRAST] = {[INK_BAD] = ALWAYS(COLOR_RED), [INK_SECOND] = ALWAYS(COLOR_RED)},
    [THEME_COLOURBLIND] = {
        [INK_BAD] = ALWAYS(COLOR_RED), [INK_FIRST] = {0, 0, COLOR_CYAN},
        [INK_SECOND] = ALWAYS(COLOR_RED)},
};
// clang-format on

static const struct {
    Ink ink;
    attr_t attributes;
} STYLES[STYLE_COUNT] = {
    [STYLE_PLAIN] = {INK_TEXT, A_NORMAL},
    [STYLE_STRONG] = {INK_TEXT, A_BOLD},
    [STYLE_QUIET] = {INK_FAINT, A_NORMAL},
    [STYLE_TITLE] = {INK_ACCENT, A_BOLD},
    [STYLE_KEY] = {INK_LINK, A_BOLD},
    [STYLE_GOOD] = {INK_GOOD, A_BOLD},
    [STYLE_BAD] = {INK_BAD, A_BOLD},
    [STYLE_PILE] = {INK_STONE, A_NORMAL},
    [STYLE_END] = {INK_END, A_NORMAL},
    [STYLE_FIRST] = {INK_FIRST, A_NORMAL},
    [STYLE_SECOND] = {INK_SECOND, A_NORMAL},
    [STYLE_FIRST_TURN] = {INK_FIRST, A_REVERSE | A_BOLD},
    [STYLE_SECOND_TURN] = {INK_SECOND, A_REVERSE | A_BOLD},
    [STYLE_CURRENT] = {INK_ACCENT, A_REVERSE | A_BOLD},
    [STYLE_SOURCE] = {INK_LINK, A_BOLD},
    [STYLE_SELECTED] = {INK_LINK, A_REVERSE | A_BOLD},
};

static bool colour_is_on;
static Background background;
static Theme current_theme;
static Glyphs glyphs;

/* Where the cursor is left when the frame is shown. */
static Pen cursor;
static bool cursor_is_visible;

/* Not more than 256 either: there a colour's number is its RGB value. */
static bool has_256_colours(void) {
    return COLORS == 256;
}

bool draw_start_colour(bool wanted) {
    colour_is_on = wanted && has_colors() && start_color() == OK && use_default_colors() == OK;
    return colour_is_on;
}

void draw_set_theme(Theme theme) {
    const short own = -1; /* the terminal's own colour, to curses */
    const Colour *colours = (has_256_colours() ? COLOURS_OF_256 : COLOURS_OF_8)[theme];

    current_theme = theme;
    for (short pair = 1; colour_is_on && pair < INK_COUNT; pair++) {
        const int colour = colours[pair][background];
        init_pair(pair, (short)(colour ? colour : own), own);
    }
}

bool draw_set_background(Background reported) {
    if (reported == background)
        return false;
    background = reported;
    draw_set_theme(current_theme);
    return true;
}

static void use_style(Style style) {
    const Ink ink = STYLES[style].ink;
    attr_t attributes = STYLES[style].attributes;

    /* The contrast theme is bold throughout, so a source cell needs another way to stand out. */
    if (current_theme == THEME_CONTRAST && style != STYLE_QUIET)
        attributes |= style == STYLE_SOURCE ? A_UNDERLINE : A_BOLD;

    if (colour_is_on) {
        /* With eight colours, bold selects a bright colour, which is lost on white. */
        if (!has_256_colours() && (ink == INK_FIRST || ink == INK_SECOND || ink == INK_BAD))
            attributes &= ~A_BOLD;
        attributes |= (attr_t)COLOR_PAIR((int)ink);
    }
    attrset((int)attributes);
}

/* ---- Layout ---- */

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

/* ---- Text ---- */

Pen pen_at(Rect rect, int line) {
    const bool inside = line >= 0 && line < rect.height;
    return (Pen){rect.x, inside ? rect.y + line : -1, rect.x + rect.width};
}

static void put_character(Pen *pen, uint32_t character) {
    const int width = utf8_character_width(character);
    wchar_t shown = (wchar_t)glyph_for(glyphs, character);
    if (shown >= UTF8_ASCII_END && wcwidth(shown) < 0)
        shown = L'?';

    /* A substitute for a combining mark would take a column that the mark does not have. */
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

    use_style(style);
    while (text < end) {
        const uint32_t character = utf8_next(&text);
        if (pen->x + utf8_character_width(character) > pen->right - clipped)
            break;

        /* In ASCII a middle dot becomes a full stop, but as a separator a hyphen reads better. */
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
    use_style(style);
    for (; count > 0 && pen->x < pen->right; count--)
        put_character(pen, character);
}

void draw_text(Rect rect, int column, int line, Style style, const char *text) {
    Pen pen = pen_at(rect, line);
    pen.x += column;
    pen_put(&pen, style, text);
}

void draw_centered(Rect rect, int line, Style style, const char *text) {
    draw_text(rect, max_int(0, (rect.width - utf8_width(text)) / 2), line, style, text);
}

void draw_right(Rect rect, int line, Style style, const char *text) {
    draw_text(rect, max_int(0, rect.width - utf8_width(text)), line, style, text);
}

void draw_fill(Rect rect, int line, Style style, const char *glyph) {
    Pen pen = pen_at(rect, line);
    pen_repeat(&pen, style, glyph, rect.width);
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

int draw_centered_paragraph(Rect rect, Style style, const char *text) {
    const int lines = utf8_line_count(text, rect.width);
    int width = rect.width;
    while (lines > 1 && width > 1 && utf8_line_count(text, width - 1) == lines)
        width--;

    int line = 0;
    for (const char *rest = NULL; *text && line < rect.height; text = rest) {
        const size_t size = utf8_wrap(text, width, &rest);
        draw_centered(rect, line++, style, text_format("%.*s", (int)size, text).s);
    }
    return line;
}

void draw_border(Rect rect, Style style) {
    static const char *const parts[3][3] = {{"┌", "─", "┐"}, {"│", " ", "│"}, {"└", "─", "┘"}};
    for (int line = 0; line < rect.height; line++) {
        const char *const *part = parts[line == 0 ? 0 : 1 + (line == rect.height - 1)];
        Pen pen = pen_at(rect, line);
        pen_put(&pen, style, part[0]);
        pen_repeat(&pen, style, part[1], rect.width - 2);
        pen_put(&pen, style, part[2]);
    }
}

/* ---- The frame ---- */

void draw_set_glyphs(Glyphs available) {
    glyphs = available;
}

bool draw_is_ascii(void) {
    return glyphs == GLYPHS_ASCII_MARKS || glyphs == GLYPHS_ASCII;
}

bool draw_has_all_glyphs(void) {
    return glyphs == GLYPHS_FULL;
}

Size draw_window(void) {
    return (Size){COLS, LINES};
}

Rect draw_begin(void) {
    cursor = (Pen){0};
    cursor_is_visible = false;
    erase();
    return (Rect){0, 0, COLS, LINES};
}

void draw_focus(Pen pen) {
    if (pen.y >= 0)
        cursor = pen;
}

void draw_cursor(Pen pen) {
    cursor = pen;
    cursor_is_visible = true;
}

void draw_show(void) {
    move(cursor.y, cursor.x);
    curs_set(cursor_is_visible);
    refresh();
}
