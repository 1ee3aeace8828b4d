#include "ui/widgets/stones.h"

#include "base/text.h"
#include "base/utf8.h"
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

static int width_of(StoneLayout heap, int count) {
    return (count - 1) * STONES[heap.stone].step + STONES[heap.stone].width;
}

int stones_height(StoneLayout heap, int count) {
    return (count + heap.across - 1) / heap.across * STONES[heap.stone].height;
}

/* Stones must stand closer than piles do, or the piles run together. */
static bool stands_apart(StoneLayout heap, int slot) {
    return slot - width_of(heap, heap.across) > STONES[heap.stone].step - STONES[heap.stone].width;
}

static StoneLayout first_that_fits(int highest, Size room, int slot) {
    static const int layers[] = {IDEAL_ACROSS, 4, MOST_ACROSS, 2};
    for (int stone = draw_has_all_glyphs() ? 0 : FIRST_ROUND_STONE; stone < COUNT_OF(STONES);
         stone++) {
        for (int k = 0; k < COUNT_OF(layers); k++) {
            const StoneLayout heap = {stone, layers[k]};
            if (width_of(heap, heap.across) <= room.width && stands_apart(heap, slot) &&
                stones_height(heap, highest) <= room.height)
                return heap;
        }
    }
    return (StoneLayout){0};
}

StoneLayout stones_choose(int64_t highest, Size room, int slot) {
    if (highest > MOST_STONES)
        return (StoneLayout){0};

    /* The room changes with what is said beneath, so the window decides while it can. */
    const int steady = draw_window().height / 2 - 3;
    const StoneLayout heap =
        first_that_fits((int)highest, (Size){room.width, min_int(room.height, steady)}, slot);
    return heap.across ? heap : first_that_fits((int)highest, room, slot);
}

void stones_draw(StoneLayout heap, int count, StoneFill fill, Style style, Rect column) {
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

enum { STEPS = 5, STEP_MS = 32 };

Animation animation_start(int delay_ms) {
    const int step_ms = min_int(STEP_MS, delay_ms / STEPS);
    return (Animation){step_ms > 0, step_ms};
}

int animation_tick(Animation *animation) {
    if (animation->step++ < STEPS)
        return 0;
    animation->step = 0;
    return STEPS * animation->step_ms;
}

static int part_way(int from, int to, Animation animation) {
    return from + (to - from) * animation.step / (STEPS + 1);
}

void animation_draw(Animation animation, StoneLayout heap, int64_t pile, Style style, Rect from,
                    Pen to) {
    const int middle = part_way(from.x + from.width / 2, to.x, animation);
    const int y = part_way(from.y + from.height, to.y, animation);

    /* The stones pour into the haul, so there are fewer as they go. */
    if (heap.across) {
        const Rect above = {middle - from.width / 2, to.y + 1, from.width, y - to.y - 1};
        stones_draw(heap, part_way((int)pile, 0, animation), FILL_SOLID, style, above);
    }

    const Text number = text_format(" %s ", NUM(pile));
    const int width = utf8_width(number.s);
    Pen pen = pen_at((Rect){middle - width / 2, y, width, 1}, 0);
    pen_put(&pen, style == STYLE_FIRST ? STYLE_FIRST_TURN : STYLE_SECOND_TURN, number.s);
}
