#include "ui/widgets/heap.h"

#include "base/util.h"

enum { MOST_STONES = 40, MOST_ACROSS = 5, IDEAL_ACROSS = 3 };

/* `step` is a stone's width and the gap beside it. */
static const struct {
    int width, height, step;
    const char *lines[FILL_KINDS][2];
} STONES[] = {
    {4, 2, 5, {{"▄▆▆▄", "▜██▛"}, {"╭──╮", "╰──╯"}, {"····", "····"}}},
    {1, 1, 2, {{"●"}, {"○"}, {"·"}}},
    {1, 1, 1, {{"●"}, {"○"}, {"·"}}},
};
enum { FIRST_ROUND_STONE = 1 }; /* the one before it needs every kind of block */

static int width_of(Heap heap, int count) {
    return (count - 1) * STONES[heap.stone].step + STONES[heap.stone].width;
}

int heap_height(Heap heap, int count) {
    return (count + heap.across - 1) / heap.across * STONES[heap.stone].height;
}

/* Stones must stand closer than piles do, or the piles run together. */
static bool stands_apart(Heap heap, int slot) {
    return slot - width_of(heap, heap.across) > STONES[heap.stone].step - STONES[heap.stone].width;
}

static Heap first_that_fits(int highest, Size room, int slot) {
    static const int layers[] = {IDEAL_ACROSS, 4, MOST_ACROSS, 2};
    for (int stone = draw_has_all_glyphs() ? 0 : FIRST_ROUND_STONE; stone < COUNT_OF(STONES);
         stone++) {
        for (int k = 0; k < COUNT_OF(layers); k++) {
            const Heap heap = {stone, layers[k]};
            if (width_of(heap, heap.across) <= room.width && stands_apart(heap, slot) &&
                heap_height(heap, highest) <= room.height)
                return heap;
        }
    }
    return (Heap){0};
}

Heap heap_choose(int64_t highest, Size room, int slot) {
    if (highest > MOST_STONES)
        return (Heap){0};

    /* The room changes with what is said beneath, so the window decides while it can. */
    const int steady = draw_window().height / 2 - 3;
    const Heap heap =
        first_that_fits((int)highest, (Size){room.width, min_int(room.height, steady)}, slot);
    return heap.across ? heap : first_that_fits((int)highest, room, slot);
}

void heap_draw(Heap heap, int count, StoneFill fill, Style style, Rect column) {
    const int height = STONES[heap.stone].height;
    for (int top = column.height - height; count > 0; count -= heap.across, top -= height) {
        const int layer = min_int(count, heap.across);
        const int x = column.x + (column.width - width_of(heap, layer)) / 2;

        for (int line = 0; line < height; line++) {
            Pen pen = pen_at(column, top + line);
            for (int k = 0; k < layer; k++) {
                pen.x = x + k * STONES[heap.stone].step;
                pen_put(&pen, style, STONES[heap.stone].lines[fill][line]);
            }
        }
    }
}
