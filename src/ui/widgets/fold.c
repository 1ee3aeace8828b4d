#include "ui/widgets/fold.h"

enum { FOLD_WIDTH = 7, MARGIN = 2, NARROWEST_FOLDED = 4 };

/* Given room, a slot grows with the window's height, within these widths. */
enum { NARROWEST_IDEAL = 7, WIDEST_IDEAL = 19 };

/* Shows the piles around `live` if all of it fits, and otherwise some from each end of it. */
static void choose_piles(Fold *fold, Span live, int front, int room) {
    const int fit = max_int(room / fold->slot, 2);
    if (span_length(live) <= fit) {
        const int first = clamp_int(live.i - (fit - span_length(live)) / 2, 0, fold->count - fit);
        fold->shown[0] = (Span){first, min_int(first + fit, fold->count) - 1};
        return;
    }

    if (front >= 0) {
        const int first = max_int(max_int(live.i - (fit > 2), 0), front - fit + 1);
        fold->shown[0] = (Span){first, first + fit - 1};
        return;
    }

    const int side = max_int((room - FOLD_WIDTH) / fold->slot / 2, 1);
    const int taken = side >= 3; /* the latest pile taken from each end stays in view */
    const int first = max_int(live.i - taken, 0);
    const int last = min_int(live.j + taken, fold->count - 1);
    fold->shown[0] = (Span){first, first + side - 1};
    fold->shown[1] = (Span){last - side + 1, last};
}

Fold fold_row(int count, Span live, int front, int widest, Rect area) {
    Fold fold = {.count = count, .shown = {{0, count - 1}, {0, -1}}};
    const int room = area.width + 1; /* the last pile needs no gap */

    if (count * (widest + 1) <= room) {
        /* Odd, so that a bar has a middle column for its mark. */
        const int share =
            clamp_int(draw_window().height * 9 / 20, NARROWEST_IDEAL, WIDEST_IDEAL) | 1;
        const int ideal = max_int(widest + 2, share);
        fold.slot = min_int(room / count, ideal);
    } else {
        fold.slot = max_int(widest + 1, NARROWEST_FOLDED);
        fold.margin = MARGIN;
        choose_piles(&fold, live, front, room - 2 * MARGIN);
    }

    const int right = span_length(fold.shown[1]);
    fold.width = (span_length(fold.shown[0]) + right) * fold.slot + (right ? FOLD_WIDTH : 0) - 1;
    fold.x = area.x + max_int(0, area.width - fold.width + (fold.slot >= FOLD_WIDE_SLOT)) / 2;
    return fold;
}

int fold_x(const Fold *fold, int index) {
    if (index <= fold->shown[0].j)
        return fold->x + (index - fold->shown[0].i) * fold->slot;
    return fold->x + fold->width + 1 - (fold->shown[1].j - index + 1) * fold->slot;
}

void fold_draw(const Fold *fold, Rect labels) {
    const bool folded = span_length(fold->shown[1]) > 0;

    if (fold->shown[0].i > 0)
        draw_centered((Rect){fold->x - fold->margin, labels.y, 1, 1}, 0, STYLE_QUIET, "◀");
    if (fold->shown[folded].j < fold->count - 1)
        draw_right((Rect){fold->x + fold->width, labels.y, fold->margin, 1}, 0, STYLE_QUIET, "▶");
    if (!folded)
        return;

    labels.x = fold_x(fold, fold->shown[0].j) + fold->slot;
    labels.width = FOLD_WIDTH - 1;
    draw_centered(labels, 0, STYLE_QUIET, "····");
    draw_centered(labels, 1, STYLE_QUIET,
                  text_format("(%d)", fold->shown[1].i - fold->shown[0].j - 1).s);
}
