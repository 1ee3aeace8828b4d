#include "ui/widgets/tree.h"

#include "base/utf8.h"

enum { MOST_CALLS = 1 << CALLS_PLAIN_LIMIT, LABEL_WIDTH = 20, WIDEST_GAP = 12, PACKED_GAP = 2 };

/* In lines: a call is its piles and its value, and a tall level adds a stem. */
enum { CALL_HEIGHT = 2, TALLEST_LEVEL = 3 };

/* Where each call goes in the whole tree, and which part of that `area` shows. */
typedef struct {
    const TreeView *view;
    int centres[MOST_CALLS];
    int root, last_level; /* the part that is drawn: a call, and those below it to this depth */
    int gap, leaves, deepest;
    bool hides_deeper;
    Rect area;
    int shift_x, shift_y, level_height;
} TreePlan;

static TreePlan plan_whole(const TreeView *view) {
    return (TreePlan){.view = view, .last_level = view->depth ? view->depth : view->row->count};
}

static bool has_children(const TreePlan *plan, const Call *call) {
    return call->children[0] && call->depth < plan->last_level;
}

static Text label_of(const TreeView *view, const Call *call) {
    return text_format(span_length(call->span) > 1 ? "[%s]%s" : "%s%s",
                       row_text(view->row, call->span, LABEL_WIDTH).s,
                       view->marks_repeats && call->repeat ? "*" : "");
}

static Text value_of(const Call *call) {
    return text_format("=%s", NUM(call->value));
}

/* Places a subtree from column `left` on, as it will be when complete; returns its right edge. */
static int place(TreePlan *plan, int index, int left) {
    const Call *call = &plan->view->tree->calls[index];
    const int width =
        max_int(utf8_width(label_of(plan->view, call).s), utf8_width(value_of(call).s));
    plan->deepest = max_int(plan->deepest, call->depth);

    if (!has_children(plan, call)) {
        plan->hides_deeper |= call->children[0] && call->depth != plan->view->depth;
        plan->leaves++;
        plan->centres[index] = left + width / 2;
        return left + width + plan->gap;
    }

    const int right = place(plan, call->children[1], place(plan, call->children[0], left));
    const int middle = (plan->centres[call->children[0]] + plan->centres[call->children[1]]) / 2;
    plan->centres[index] = max_int(middle, left + width / 2);
    return max_int(right, plan->centres[index] + (width + 1) / 2 + 1);
}

/* Places every call, with `gap` columns between leaves, and returns the width. */
static int lay_out(TreePlan *plan, int gap) {
    plan->gap = gap;
    plan->leaves = plan->deepest = 0;
    plan->hides_deeper = false;
    return place(plan, plan->root, 0) - gap;
}

int tree_width(const TreeView *view) {
    TreePlan plan = plan_whole(view);
    return lay_out(&plan, PACKED_GAP);
}

/* Narrows the plan to the most levels about the current call that fit whole, as cut branches cannot
 * be followed. If not even two fit, it is left to scroll. */
static void close_in(TreePlan *plan) {
    const Call *calls = plan->view->tree->calls;
    const Call *current = &calls[plan->view->current];
    const int last_level = plan->last_level;
    const int needed_level = min_int(current->depth + (current->children[0] != 0), last_level);

    for (int levels = plan->area.height / CALL_HEIGHT; levels >= 2; levels--) {
        plan->root = plan->view->current;
        while (plan->root > 0 && calls[plan->root].depth - 1 + levels > needed_level)
            plan->root = calls[plan->root].parent;
        plan->last_level = min_int(calls[plan->root].depth + levels - 1, last_level);
        if (lay_out(plan, PACKED_GAP) <= plan->area.width)
            return;
    }
    plan->root = 0;
    plan->last_level = last_level;
}

/* Text that would cross the edge is left out whole: half a number would mislead. */
static void put(const TreePlan *plan, int centre, int line, Style style, const char *text) {
    const int width = utf8_width(text);
    Pen pen = pen_at(plan->area, line - plan->shift_y);
    pen.x += centre - width / 2 - plan->shift_x;
    if (pen.x >= plan->area.x && pen.x + width <= pen.right)
        pen_put(&pen, style, text);
}

static void draw_branch(const TreePlan *plan, int parent, int child, int line, Style style) {
    const int from = plan->centres[parent];
    const int to = plan->centres[child];
    const char *corner = to < from ? "┌" : "┐";

    for (int x = min_int(from, to); x <= max_int(from, to); x++)
        put(plan, x, line, style, x == to ? corner : "─");
    for (int extra = CALL_HEIGHT; extra < plan->level_height; extra++)
        put(plan, to, line + extra - 1, style, "│");
}

static Style call_style(const TreeView *view, int index) {
    const Call *call = &view->tree->calls[index];

    if (index == view->current)
        return STYLE_CURRENT;
    if (view->marks_repeats && call->repeat)
        return STYLE_BAD;
    return call->closed <= view->moment ? STYLE_PLAIN : STYLE_KEY;
}

static int line_of(const TreePlan *plan, const Call *call) {
    return (call->depth - plan->view->tree->calls[plan->root].depth) * plan->level_height;
}

static void draw_call(const TreePlan *plan, int index) {
    const TreeView *view = plan->view;
    const Call *call = &view->tree->calls[index];
    const int line = line_of(plan, call);
    const bool returned = call->closed <= view->moment;

    for (int side = 0; side < 2 && has_children(plan, call); side++) {
        const Call *child = &view->tree->calls[call->children[side]];
        if (child->opened > view->moment)
            continue;
        draw_branch(plan, index, call->children[side], line + 1,
                    child->closed > view->moment ? STYLE_KEY : STYLE_QUIET);
        draw_call(plan, call->children[side]);
    }

    const int centre = plan->centres[index];
    put(plan, centre, line, call_style(view, index), label_of(view, call).s);
    if (view->hides_values)
        put(plan, centre, line + 1, STYLE_QUIET, has_children(plan, call) ? "┴" : " ");
    else if (returned)
        put(plan, centre, line + 1, STYLE_GOOD, value_of(call).s);
    else
        put(plan, centre, line + 1, STYLE_QUIET, "=?");
}

/* The offset that centres `size` in `room` if it fits, and otherwise the nearest to `wanted`. */
static int shift_for(int size, int room, int wanted) {
    if (size <= room)
        return (size - room) / 2;
    return clamp_int(wanted, 0, size - room);
}

void tree_draw(const TreeView *view, Rect area) {
    TreePlan plan = plan_whole(view);
    plan.area = area;
    close_in(&plan);

    const int packed = lay_out(&plan, PACKED_GAP);
    const int width = lay_out(
        &plan, clamp_int(PACKED_GAP + (area.width - packed) / plan.leaves, PACKED_GAP, WIDEST_GAP));

    const int below = plan.deepest - view->tree->calls[plan.root].depth;
    plan.level_height =
        clamp_int((area.height - CALL_HEIGHT) / max_int(below, 1), CALL_HEIGHT, TALLEST_LEVEL);
    const int height = below * plan.level_height + CALL_HEIGHT;

    const int focus_line = line_of(&plan, &view->tree->calls[view->current]);
    plan.shift_x = shift_for(width, area.width, plan.centres[view->current] - area.width / 2);
    plan.shift_y =
        shift_for(height, area.height, focus_line + CALL_HEIGHT - (area.height + CALL_HEIGHT) / 2);
    draw_call(&plan, plan.root);

    const bool goes_on_below = plan.hides_deeper || plan.shift_y + area.height < height;
    Pen pen = pen_at(area, 0);
    pen_put(&pen, STYLE_KEY, plan.shift_x > 0 ? "←" : "");
    pen_put(&pen, STYLE_KEY, plan.shift_y > 0 || plan.root > 0 ? "↑" : "");
    draw_right(
        area, 0, STYLE_KEY,
        text_format("%s%s", goes_on_below ? "↓" : "", plan.shift_x + area.width < width ? "→" : "")
            .s);
}
