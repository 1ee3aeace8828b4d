#include "ui/widgets/graph.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

enum {
    WIDEST_BAR = 7,
    HALVES = 2, /* the steps of a bar in one line */
    ROOMY = 3,  /* columns; with fewer, gaps and numbers are left out */
};

/* The graph's bands from top to bottom, and its range, which always holds 0. */
typedef struct {
    Rect above, axis, below, changes;
    int64_t highest, lowest;
} Plot;

static void draw_bar(const Plot *plot, int x, int width, int64_t value) {
    if (value == 0)
        return;

    const bool hangs = value < 0;
    const Rect room = hangs ? plot->below : plot->above;
    const Style style = hangs ? STYLE_SECOND : STYLE_FIRST;
    const char *tip = hangs ? "▀" : "▄";
    const int64_t extent = max_i64(1, hangs ? -plot->lowest : plot->highest);
    const int halves = (int)max_i64(1, abs_i64(value) * room.height * HALVES / extent);

    for (int line = 0; line * HALVES < halves; line++) {
        const bool full = halves - line * HALVES > 1;
        Pen pen =
            pen_at((Rect){x, room.y, width, room.height}, hangs ? line : room.height - 1 - line);
        pen_repeat(&pen, style, full ? "█" : tip, width);
    }
}

static Plot plot_of(const GraphView *view, Rect area) {
    Plot plot = {0};
    for (int k = 0; k < view->count; k++) {
        plot.highest = max_i64(plot.highest, view->values[k]);
        plot.lowest = min_i64(plot.lowest, view->values[k]);
    }

    plot.changes = rect_cut_bottom(&area, view->of_moves);

    /* Equal extents get equal room. */
    const bool symmetric = plot.lowest < 0 && plot.highest == -plot.lowest;
    if (symmetric && area.height % 2 == 0)
        rect_cut_top(&area, 1);

    const int lines = area.height - 1;
    const int share = (int)(lines * -plot.lowest / max_i64(1, plot.highest - plot.lowest));
    plot.below =
        rect_cut_bottom(&area, clamp_int(share, plot.lowest < 0, lines - (plot.highest > 0)));
    plot.axis = rect_cut_bottom(&area, 1);
    plot.above = area;
    return plot;
}

/* Writes the scale at the left, and returns its width. */
static int draw_scale(const Plot *plot) {
    const Digits top = text_digits(plot->highest, plot->lowest < 0 ? DIGITS_SIGNED : DIGITS_PLAIN);
    const Digits bottom = text_digits(plot->lowest, DIGITS_PLAIN);
    const char *const labels[] = {plot->highest ? top.s : "", "0", plot->lowest ? bottom.s : ""};
    const Rect areas[] = {plot->above, plot->axis, plot->below};

    int width = 0;
    for (int k = 0; k < COUNT_OF(labels); k++)
        width = max_int(width, utf8_width(labels[k]));

    for (int k = 0; k < COUNT_OF(labels); k++) {
        const bool at_foot = labels[k] == bottom.s;
        draw_right((Rect){areas[k].x, areas[k].y, width, areas[k].height},
                   at_foot ? areas[k].height - 1 : 0, STYLE_QUIET, labels[k]);
    }
    return width + 1;
}

/* Labels the bar of the values `first` to `last`, on the axis. */
static void draw_tick(const GraphView *view, Rect place, int first, int last) {
    const bool current = view->current >= first && view->current <= last;
    const bool numbered = view->of_moves && last > 0 && place.width >= ROOMY;

    if (numbered)
        draw_centered(place, 0, current ? STYLE_CURRENT : STYLE_QUIET, NUM(last));
    else if (current)
        draw_centered(place, 0, STYLE_TITLE, "●");
}

/* Writes the value after the moves `first` to `last` if they changed it; "!" where it does not fit.
 */
static void draw_change(const GraphView *view, Rect place, int first, int last) {
    if (first > 0 && view->values[last] == view->values[first - 1])
        return;

    const Digits digits = text_digits(view->values[last], DIGITS_SIGNED);
    const bool fits = (int)strlen(digits.s) <= place.width;
    if (fits || first > 0)
        draw_centered(place, 0, first > 0 ? STYLE_BAD : STYLE_PLAIN, fits ? digits.s : "!");
}

void graph_draw(const GraphView *view, Rect area) {
    if (view->of_moves) /* a game's graph stands under its board, in the middle */
        area = rect_inset(area,
                          max_int(0, area.width - (view->count + 1) * WIDEST_BAR - WIDEST_BAR) / 2);

    const Plot plot = plot_of(view, area);
    const int gutter = draw_scale(&plot);
    const int bars = clamp_int(area.width - gutter, 1, view->count);
    const int slot = clamp_int((area.width - gutter) / bars, 1, WIDEST_BAR);
    const int width = slot >= ROOMY ? slot - 1 : slot;

    Pen axis = pen_at(plot.axis, 0);
    axis.x += gutter;
    pen_repeat(&axis, STYLE_QUIET, "─", bars * slot);

    for (int bar = 0; bar < bars; bar++) {
        const int first = bar * view->count / bars;
        const int last = (bar + 1) * view->count / bars - 1;
        const int x = area.x + gutter + bar * slot;

        draw_bar(&plot, x, width, view->values[last]);
        draw_tick(view, (Rect){x, plot.axis.y, width, plot.axis.height}, first, last);
        if (view->of_moves)
            draw_change(view, (Rect){x, plot.changes.y, width, plot.changes.height}, first, last);
    }
}
