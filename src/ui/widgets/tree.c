#include "ui/widgets/tree.h"

#include "base/utf8.h"

enum { MOST_CALLS = 1 << CALLS_PLAIN_LIMIT, LABEL_WIDTH = 20, WIDEST_GAP = 12 };

typedef struct {
    const TreeView *view;
    int centres[MOST_CALLS];
    int gap, leaves, deepest;
    Rect area;
    int shift_x, shift_y, level_height;
} Layout;

static bool has_children(const TreeView *view, const Call *call) {
    return call->children[0] && (view->depth == 0 || call->depth < view->depth);
}

static Text label_of(const TreeView *view, const Call *call) {
    return text_format("%s%s", row_text(view->row, call->span, LABEL_WIDTH).s,
                       view->marks_repeats && call->repeat ? "*" : "");
}

static Text value_of(const Call *call) {
    return text_format("=%s", NUM(call->value));
}

/* Places a subtree from column `left` on, as it will be when complete; returns its right edge. */
static int place(Layout *layout, int index, int left) {
    const Call *call = &layout->view->tree->calls[index];
    const int width =
        max_int(utf8_width(label_of(layout->view, call).s), utf8_width(value_of(call).s));
    layout->deepest = max_int(layout->deepest, call->depth);
    if (!has_children(layout->view, call)) {
        layout->leaves++;
        layout->centres[index] = left + width / 2;
        return left + width + layout->gap;
    }
    const int right = place(layout, call->children[1], place(layout, call->children[0], left));
    const int middle =
        (layout->centres[call->children[0]] + layout->centres[call->children[1]]) / 2;
    layout->centres[index] = max_int(middle, left + width / 2);
    return max_int(right, layout->centres[index] + (width + 1) / 2 + 1);
}

static int lay_out(Layout *layout, int gap) {
    layout->gap = gap;
    layout->leaves = 0;
    return place(layout, 0, 0) - gap;
}

int tree_width(const TreeView *view) {
    return lay_out(&(Layout){.view = view}, 2);
}

/* Text that would cross the edge is left out whole: half a number would mislead. */
static void put(const Layout *layout, int centre, int line, Style style, const char *text) {
    const int width = utf8_width(text);
    Pen pen = pen_at(layout->area, line - layout->shift_y);
    pen.x += centre - width / 2 - layout->shift_x;
    if (pen.x >= layout->area.x && pen.x + width <= pen.right)
        pen_put(&pen, style, text);
}

static void draw_branch(const Layout *layout, int parent, int child, int line, Style style) {
    const int from = layout->centres[parent];
    const int to = layout->centres[child];
    for (int x = min_int(from, to); x <= max_int(from, to); x++)
        put(layout, x, line, style, x != to ? "─" : to < from ? "┌" : "┐");
    for (int extra = 2; extra < layout->level_height; extra++)
        put(layout, to, line + extra - 1, style, "│");
}

static void draw_call(const Layout *layout, int index) {
    const TreeView *view = layout->view;
    const Call *call = &view->tree->calls[index];
    const int line = call->depth * layout->level_height;
    const bool returned = call->closed <= view->moment;
    for (int side = 0; side < 2 && has_children(view, call); side++) {
        const Call *child = &view->tree->calls[call->children[side]];
        if (child->opened > view->moment)
            continue;
        draw_branch(layout, index, call->children[side], line + 1,
                    child->closed > view->moment ? STYLE_KEY : STYLE_QUIET);
        draw_call(layout, call->children[side]);
    }
    const bool repeat = view->marks_repeats && call->repeat;
    const Style style = index == view->current ? STYLE_CURRENT
                        : repeat               ? STYLE_BAD
                        : returned             ? STYLE_PLAIN
                                               : STYLE_KEY;
    put(layout, layout->centres[index], line, style, label_of(view, call).s);
    if (view->hides_values)
        put(layout, layout->centres[index], line + 1, STYLE_QUIET,
            has_children(view, call) ? "┴" : " ");
    else
        put(layout, layout->centres[index], line + 1, returned ? STYLE_GOOD : STYLE_QUIET,
            returned ? value_of(call).s : "=?");
}

void tree_draw(const TreeView *view, Rect area) {
    Layout layout = {.view = view, .area = area};
    const int packed = lay_out(&layout, 1);
    const int width =
        lay_out(&layout, clamp_int(1 + (area.width - packed) / layout.leaves, 1, WIDEST_GAP));
    layout.level_height = clamp_int((area.height - 2) / max_int(layout.deepest, 1), 2, 3);
    const int height = layout.deepest * layout.level_height + 2;
    const int focus_line = view->tree->calls[view->current].depth * layout.level_height;
    layout.shift_x = width <= area.width ? (width - area.width) / 2
                                         : clamp_int(layout.centres[view->current] - area.width / 2,
                                                     0, width - area.width);
    layout.shift_y = height <= area.height ? (height - area.height) / 2
                                           : clamp_int(focus_line + 2 - (area.height + 2) / 2, 0,
                                                       height - area.height);
    draw_call(&layout, 0);
    Pen pen = pen_at(area, 0);
    pen_put(&pen, STYLE_KEY, layout.shift_x > 0 ? "←" : "");
    pen_put(&pen, STYLE_KEY, layout.shift_y > 0 ? "↑" : "");
    draw_right(area, 0, STYLE_KEY,
               text_format("%s%s", layout.shift_y + area.height < height ? "↓" : "",
                           layout.shift_x + area.width < width ? "→" : "")
                   .s);
}
