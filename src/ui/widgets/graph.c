#include "ui/widgets/graph.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

enum { WIDEST_SLOT = 7, NUMBERED_SLOT = 3 };

/* The range, which always holds 0, and the lines on each side of that. */
typedef struct {
    Rect area;
    int64_t highest, lowest;
    int above, below;
} Plot;

static Plot plot_of(const GraphView *view, Rect area) {
    Plot plot = {.area = area};
    for (int k = 0; k < view->count; k++) {
        plot.highest = max_i64(plot.highest, view->values[k]);
        plot.lowest = min_i64(plot.lowest, view->values[k]);
    }

    const int lines = area.height - 1;
    const int64_t range = plot.highest - plot.lowest;
    const int share = range ? (int)((lines * -plot.lowest + range / 2) / range) : lines / 2;
    plot.below = clamp_int(share, plot.lowest < 0, lines - (plot.highest > 0));
    plot.above = lines - plot.below;
    return plot;
}

/* Only 0 lies on the axis. */
static int line_of(const Plot *plot, int64_t value) {
    if (value > 0)
        return plot->above - (int)max_i64(1, value * plot->above / plot->highest);
    if (value < 0)
        return plot->above + (int)max_i64(1, value * plot->below / plot->lowest);
    return plot->above;
}

static Pen pen_on(const Plot *plot, int x, int line) {
    Pen pen = pen_at(plot->area, line);
    pen.x += x;
    return pen;
}

static Style style_of(int64_t value) {
    if (value == 0)
        return STYLE_STRONG;
    return value > 0 ? STYLE_FIRST : STYLE_SECOND;
}

static int scale_width(const GraphView *view, const Plot *plot) {
    const int numbers = max_int(utf8_width(SIGNED(plot->highest)), utf8_width(NUM(plot->lowest)));
    return max_int(numbers, utf8_width(view->zero));
}

static void draw_scale(const GraphView *view, const Plot *plot, Rect gutter) {
    if (plot->highest > 0)
        draw_right(gutter, 0, STYLE_QUIET, SIGNED(plot->highest));
    if (plot->lowest < 0)
        draw_right(gutter, gutter.height - 1, STYLE_QUIET, NUM(plot->lowest));
    draw_right(gutter, plot->above, STYLE_PLAIN, view->zero);

    Pen axis = pen_on(plot, 0, plot->above);
    pen_repeat(&axis, STYLE_QUIET, "·", plot->area.width);
}

/* One move: the drop or the rise in its first column, and then the level that it leaves. */
static void draw_move(const Plot *plot, int x, int width, int64_t before, int64_t after) {
    const int from = line_of(plot, before);
    const int to = line_of(plot, after);
    for (int line = min_int(from, to); line <= max_int(from, to); line++) {
        const char *glyph = from == to ? "─" : "│";
        if (from != to && line == from)
            glyph = to > from ? "┐" : "┘";
        else if (from != to && line == to)
            glyph = to > from ? "└" : "┌";
        Pen pen = pen_on(plot, x, line);
        pen_put(&pen, style_of(line == from ? before : after), glyph);
    }

    Pen pen = pen_on(plot, x + 1, to);
    pen_repeat(&pen, style_of(after), "─", width - 1);
}

static void draw_value(const Plot *plot, int x, int width, int64_t value) {
    const Digits digits = text_digits(value, DIGITS_SIGNED);
    const int size = (int)strlen(digits.s);
    Pen pen = pen_on(plot, x + width - size, line_of(plot, value));
    if (size < width)
        pen_put(&pen, STYLE_STRONG, digits.s);
}

void graph_draw(const GraphView *view, Rect area) {
    Rect ticks = rect_cut_bottom(&area, 1);
    Plot plot = plot_of(view, area);
    const int gutter = scale_width(view, &plot) + 1;
    const int points = clamp_int(area.width - gutter, 1, view->count);
    const int slot = clamp_int((area.width - gutter) / points, 1, WIDEST_SLOT);

    area = rect_inset(area, max_int(0, area.width - gutter - points * slot) / 2);
    plot.area = (Rect){area.x + gutter, area.y, points * slot, area.height};
    draw_scale(view, &plot, (Rect){area.x, area.y, gutter - 1, area.height});

    for (int point = 0; point < points; point++) {
        const int first = point * view->count / points;
        const int last = (point + 1) * view->count / points - 1;
        const int64_t before = view->values[max_int(first - 1, 0)];
        const int64_t after = view->values[last];
        const int x = point * slot;
        draw_move(&plot, x, slot, before, after);
        if (point == 0 || after != before)
            draw_value(&plot, x, slot - 1, after);

        const bool is_current = view->current >= first && view->current <= last;
        Pen dot = pen_on(&plot, x + slot - 1, line_of(&plot, after));
        pen_put(&dot, STYLE_TITLE, is_current ? "●" : "");

        ticks = (Rect){plot.area.x + x, ticks.y, slot, ticks.height};
        if (slot >= NUMBERED_SLOT && last > 0 && utf8_width(NUM(last)) < slot)
            draw_right(ticks, 0, is_current ? STYLE_CURRENT : STYLE_QUIET, NUM(last));
    }
}
