#include "ui/widgets/brackets.h"

#include "base/utf8.h"

/* The first and last of `piles` that the fold shows; empty if it shows none. */
static Span shown_part(const Fold *fold, Span piles) {
    Span shown = {INT32_MAX, -1};
    for (int part = 0; part < 2; part++) {
        const Span common = {max_int(piles.i, fold->shown[part].i),
                             min_int(piles.j, fold->shown[part].j)};
        if (common.i <= common.j)
            shown = (Span){min_int(shown.i, common.i), common.j};
    }
    return shown.j < 0 ? (Span){0, -1} : shown;
}

static void draw_bracket(const Block *block, Span shown, bool picked, Rect place) {
    Pen pen = pen_at(place, 0);
    pen_put(&pen, STYLE_KEY, shown.i == block->piles.i ? "└" : "─");
    pen_repeat(&pen, STYLE_KEY, "─", place.width - 2);
    pen_repeat(&pen, STYLE_KEY, shown.j == block->piles.j ? "┘" : "─", 1);

    const Text worth = text_format(picked ? "[%s]" : " %s ", NUM(block->worth));
    if (utf8_width(worth.s) <= place.width)
        draw_centered(place, 0, picked ? STYLE_SELECTED : STYLE_STRONG, worth.s);
}

void brackets_draw(const Blocks *blocks, const Span *picked, const Fold *fold, Rect line) {
    const int bar = fold->slot >= FOLD_WIDE_SLOT ? fold->slot - 2 : fold->slot - 1;
    for (int k = 0; k < blocks->count; k++) {
        const Block *block = &blocks->items[k];
        const Span shown = shown_part(fold, block->piles);
        if (span_length(shown) == 0)
            continue;

        const int x = fold_x(fold, shown.i);
        const Rect place = {x, line.y, fold_x(fold, shown.j) + bar - x, line.height};
        const bool is_picked = picked && span_equal(*picked, block->piles);
        if (span_length(block->piles) > 1)
            draw_bracket(block, shown, is_picked, place);
        else if (is_picked)
            draw_centered(place, 0, STYLE_KEY, "↑");
    }
}
