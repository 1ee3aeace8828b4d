#include "ui/widgets/bars.h"

#include "base/util.h"

enum {
    EIGHTHS = 8,   /* the steps of a bar in one line */
    TWO_SIDED = 3, /* the fewest lines for bars above and below a baseline */
};

void bars_place(Bars *bars, Rect area) {
    const bool has_negatives = bars->deepest > 0;
    if (has_negatives && area.height < TWO_SIDED) {
        rect_cut_top(&area, area.height); /* the numbers must do */
    } else if (has_negatives) {
        const int lines = area.height - 1;
        const int share = (int)(lines * bars->deepest / (bars->highest + bars->deepest));
        bars->below = rect_cut_bottom(&area, clamp_int(share, 1, lines - (bars->highest > 0)));

        Pen baseline = pen_at(rect_cut_bottom(&area, 1), 0);
        pen_repeat(&baseline, STYLE_QUIET, "─", area.width);
    }
    bars->above = area;
}

/* One scale for both sides of the baseline. Even the least pile has some height. */
static int eighths_of(const Bars *bars, int64_t pile) {
    int64_t eighths = INT32_MAX;
    if (bars->highest > 0)
        eighths = abs_i64(pile) * bars->above.height * EIGHTHS / bars->highest;
    if (bars->deepest > 0 && (pile < 0 || bars->deepest > bars->highest))
        eighths = min_i64(eighths, abs_i64(pile) * bars->below.height * EIGHTHS / bars->deepest);

    if (bars->has_shades)
        return (int)max_i64((eighths + EIGHTHS / 2) / EIGHTHS, 1) * EIGHTHS;
    return (int)max_i64(eighths, 1);
}

/* One line of a solid bar, filled to `part` eighths. Few blocks hang from the top. */
static const char *solid_glyph(int64_t pile, int part) {
    static const char *const rising[EIGHTHS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const hanging[EIGHTHS] = {"▔", "▔", "▀", "▀", "▀", "▀", "█", "█"};
    return pile < 0 ? hanging[part - 1] : rising[part - 1];
}

void bars_draw(const Bars *bars, int64_t pile, const char *shade, Style style, Rect column) {
    const int eighths = pile ? eighths_of(bars, pile) : 1;
    const Rect room = pile < 0 ? bars->below : bars->above;
    if (pile == 0)
        shade = "·";

    for (int line = 0; line * EIGHTHS < eighths; line++) {
        const int part = min_int(eighths - line * EIGHTHS, EIGHTHS);
        Pen pen = pen_at((Rect){column.x, room.y, column.width, room.height},
                         pile < 0 ? line : room.height - 1 - line);
        pen_repeat(&pen, style, shade ? shade : solid_glyph(pile, part), column.width);
    }
}
