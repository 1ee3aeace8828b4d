#include "ui/widgets/graph.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

enum { WIDEST_BAR = 7, HALVES = 2 };

typedef struct {
    Rect above, axis, below, losses;
    int64_t highest, lowest;
} Plot;

static void draw_bar(const Plot *plot, int x, int width, int64_t value, Style style) {
    const Rect room = value < 0 ? plot->below : plot->above;
    const int64_t extent = max_i64(1, value < 0 ? -plot->lowest : plot->highest);
    const int halves =
        value == 0 ? 0 : (int)max_i64(1, abs_i64(value) * room.height * HALVES / extent);
    for (int line = 0; line * HALVES < halves; line++) {
        Pen pen = pen_at((Rect){x, room.y, width, room.height},
                         value < 0 ? line : room.height - 1 - line);
        pen_repeat(&pen, style, halves - line * HALVES > 1 ? "█" : value < 0 ? "▀" : "▄", width);
    }
}

static Plot plot_of(const GraphView *view, Rect area) {
    Plot plot = {0};
    for (int k = 0; k < view->count; k++) {
        plot.highest = max_i64(plot.highest, view->values[k]);
        plot.lowest = min_i64(plot.lowest, view->values[k]);
    }
    plot.losses = rect_cut_bottom(&area, view->losses != NULL);
    /* Equal extents get equal room. */
    rect_cut_top(&area, plot.lowest < 0 && plot.highest == -plot.lowest && area.height % 2 == 0);
    const int lines = area.height - 1;
    const int share = (int)(lines * -plot.lowest / max_i64(1, plot.highest - plot.lowest));
    plot.below =
        rect_cut_bottom(&area, clamp_int(share, plot.lowest < 0, lines - (plot.highest > 0)));
    plot.axis = rect_cut_bottom(&area, 1);
    plot.above = area;
    return plot;
}

/* Writes the scale at the left, and returns its width. */
static int draw_scale(const GraphView *view, const Plot *plot) {
    const Digits top = text_digits(plot->highest, plot->lowest < 0 ? DIGITS_SIGNED : DIGITS_PLAIN);
    const Digits bottom = text_digits(plot->lowest, DIGITS_PLAIN);
    const char *const labels[] = {plot->highest ? top.s : "", "0", plot->lowest ? bottom.s : "",
                                  view->losses ? view->losses_label : ""};
    const Rect areas[] = {plot->above, plot->axis, plot->below, plot->losses};
    int width = 0;
    for (int k = 0; k < COUNT_OF(labels); k++)
        width = max_int(width, utf8_width(labels[k]));
    for (int k = 0; k < COUNT_OF(labels); k++)
        draw_right((Rect){areas[k].x, areas[k].y, width, areas[k].height},
                   k == 2 ? areas[k].height - 1 : 0, STYLE_QUIET, labels[k]);
    return width + 1;
}

void graph_draw(const GraphView *view, Rect area) {
    if (view->losses) /* a game's graph stands under its board, in the middle */
        area = rect_inset(area,
                          max_int(0, area.width - (view->count + 1) * WIDEST_BAR - WIDEST_BAR) / 2);
    const Plot plot = plot_of(view, area);
    const int gutter = draw_scale(view, &plot);
    const int bars = clamp_int(area.width - gutter, 1, view->count);
    const int slot = clamp_int((area.width - gutter) / bars, 1, WIDEST_BAR);
    const int width = slot - (slot > 2);
    Pen axis = pen_at(plot.axis, 0);
    axis.x += gutter;
    pen_repeat(&axis, STYLE_QUIET, "─", bars * slot);
    for (int bar = 0; bar < bars; bar++) {
        const int first = bar * view->count / bars;
        const int last = (bar + 1) * view->count / bars - 1;
        const int x = area.x + gutter + bar * slot;
        const bool current = view->current >= first && view->current <= last;
        draw_bar(&plot, x, width, view->values[last],
                 view->values[last] < 0 ? STYLE_SECOND : STYLE_FIRST);
        const bool numbered = view->losses && last > 0 && width > 2;
        if (current || numbered)
            draw_centered((Rect){x, plot.axis.y, width, plot.axis.height}, 0,
                          !current   ? STYLE_QUIET
                          : numbered ? STYLE_CURRENT
                                     : STYLE_TITLE,
                          numbered ? NUM(last) : "●");
        int64_t loss = 0;
        for (int k = first; view->losses && k <= last; k++)
            loss += view->losses[k];
        const Digits digits = text_digits(loss, DIGITS_PLAIN);
        draw_centered((Rect){x, plot.losses.y, width, plot.losses.height}, 0,
                      loss ? STYLE_BAD : STYLE_QUIET,
                      last == 0                                    ? ""
                      : !loss                                      ? "·"
                      : (int)strlen(digits.s) <= width && slot > 2 ? digits.s
                                                                   : "!");
    }
}
