/* A small bitmap font, five dots high, drawn with block characters. */
#include "ui/widgets/big_digits.h"

enum { DOT_ROWS = 5 };

/* The characters stand side by side in DOTS, in this order, with a bar between two. */
static const char CHARACTERS[] = "0123456789-,?STONEGAM[]=* ";
static const char *const DOTS[DOT_ROWS] = {
    "###| # |###|###|# #|###|###|###|###|###|  | |###| ###|###| ## |#  #|###| ###| ## |#   "
    "#|##|##|  |# #| ",
    "# #|## |  #|  #|# #|#  |#  |  #|# #|# #|  | |  #|#   | # |#  #|## #|#  |#   |#  #|## ##|# | "
    "#|##| # | ",
    "# #| # |###| ##|###|###|###|  #|###|###|##| | ##| ## | # |#  #|# ##|## |# ##|####|# # #|# | "
    "#|  |# #| ",
    "# #| # |#  |  #|  #|  #|# #|  #|# #|  #|  |#|   |   #| # |#  #|#  #|#  |#  #|#  #|#   #|# | "
    "#|##|   | ",
    "###|###|###|###|  #|###|###|  #|###|###|  |#| # |### | # | ## |#  #|###| ###|#  #|#   "
    "#|##|##|  |   | ",
};

/* The columns of DOTS that draw a character. */
typedef struct {
    int first, width;
} Letter;

static Letter letter_of(char character) {
    const char *dots = DOTS[0];
    for (const char *known = CHARACTERS; known[1] && *known != character; known++)
        dots += strcspn(dots, "|") + 1;
    return (Letter){(int)(dots - DOTS[0]), (int)strcspn(dots, "|")};
}

/* Half blocks make a line two dots high, so that they are square. ASCII has none. */
static int dots_in_a_line(Scale scale) {
    return scale == SCALE_LARGE && !draw_is_ascii() ? 2 : 1;
}

Size big_digits_size(const char *text, Scale scale) {
    if (scale == SCALE_TEXT)
        return (Size){utf8_width(text), 1};

    int dots = -1;
    for (; *text; text++)
        dots += letter_of(*text).width + 1;
    const int stacked = dots_in_a_line(scale);
    return (Size){dots * (int)scale, (DOT_ROWS + stacked - 1) / stacked};
}

static bool is_dot(int row, int column) {
    return row >= 0 && DOTS[row][column] == '#';
}

static void draw_line(Rect area, Style style, const char *text, Scale scale, int line) {
    static const char *const blocks[2][2] = {{" ", "▄"}, {"▀", "█"}};
    const int lower = line * dots_in_a_line(scale); /* the spare half line is on top */
    const int upper = lower - dots_in_a_line(scale) + 1;

    for (Pen pen = pen_at(area, line); *text; text++, pen.x += (int)scale) {
        const Letter letter = letter_of(*text);
        for (int x = letter.first; x < letter.first + letter.width; x++)
            pen_repeat(&pen, style, blocks[is_dot(upper, x)][is_dot(lower, x)], (int)scale);
    }
}

void big_digits_draw(Rect area, Style style, const char *text, Scale scale) {
    if (scale == SCALE_TEXT) {
        draw_centered(area, 0, style, text);
        return;
    }

    const Size size = big_digits_size(text, scale);
    for (int line = 0; line < size.height; line++)
        draw_line(rect_middle(area, (Size){size.width, area.height}), style, text, scale, line);
}
