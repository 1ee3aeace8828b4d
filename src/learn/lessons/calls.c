/* The recursion and memo lessons, which walk the same kind of tree. */
#include "learn/lessons/lessons.h"
#include "learn/slips.h"

enum { LINE_REUSE = 1, LINE_LEAF = 1, LINE_LEFT = 2, LINE_RIGHT = 3, LINE_RETURN = 4 };

static void show_tree(Script *script, const Match *scene, const CallTree *tree, int moment) {
    script_begin(script, scene, PICTURE_TREE);
    script->step.tree = tree;
    script->step.moment = moment;
}

static void focus(Script *script, int index, int moment, int line) {
    Step *step = &script->step;
    step->call = index;
    step->moment = moment;
    step->span = step->tree->calls[index].span;
    /* The memo's code has one line more above these. */
    step->line = line + (step->code == CODE_MEMO);
}

static void walk(Script *script, int index) {
    Step *step = &script->step;
    const Call *call = &step->tree->calls[index];
    End end = END_LEFT;
    if (call->parent >= 0) {
        const Call *parent = &step->tree->calls[call->parent];
        end = parent->children[0] == index ? END_LEFT : END_RIGHT;
        script_set_move(script, &step->scene->row, parent->span, end, 0);
    }
    step->starts_section |= call->depth == 1;
    if (!call->children[0]) {
        focus(script, index, call->closed, LINE_LEAF);
        step->line = call->reused ? LINE_REUSE : step->line;
        script_say(script, call->reused ? "reuse" : "leaf");
        return;
    }
    focus(script, index, call->opened, end == END_LEFT ? LINE_LEFT : LINE_RIGHT);
    script_say(script, index ? "call" : "root");
    walk(script, call->children[0]);
    walk(script, call->children[1]);
    focus(script, index, call->closed, LINE_RETURN);
    step->shows_work = true;
    step->starts_section = index == 0;
    script_say(script, index ? "back" : "done");
}

static void count_cells(void *count, const Sight *sight) {
    *(int *)count += sight->kind == SIGHT_CELL;
}

static int work_of(Script *script, Method method, int piles) {
    int64_t zeros[2 * GROWTH_ROWS] = {0};
    int count = 0;
    script->failed |= !method_solve(
        method, &(Solution){.row = &(Row){zeros, piles}, .watch = &(Watch){count_cells, &count}});
    return count;
}

static void show_growth(Script *script, const Match *scene, bool with_cells) {
    Growth *growth = script->lesson->growth;
    for (int k = 0, piles = 2; k < GROWTH_ROWS; k++, piles += 2)
        growth[k] = (Growth){piles, work_of(script, METHOD_RECURSION, piles),
                             work_of(script, METHOD_MEMO, piles)};
    const Growth *large = &growth[GROWTH_ROWS - 1];
    script_set_number(script, "large", large->piles);
    script_set(script, "large_calls", text_grouped(large->calls).s);
    script_set_number(script, "large_cells", large->cells);
    script_begin(script, scene, PICTURE_GROWTH);
    script->step.shows_cells = with_cells;
    script_say(script, "growth");
}

void teach_recursion(Script *script, const Match *scene) {
    const CallTree *tree = script_tree(script, scene, false);
    if (!tree)
        return;
    script_set_number(script, "calls", tree->count);
    show_tree(script, scene, tree, 0);
    script_mark(script, CODE_RECURSION, 0);
    script_say(script, "intro");
    walk(script, 0);
    show_growth(script, scene, false);
    show_tree(script, scene, tree, tree->moments);
}

/* A zero cell on which the slip really repeats work; empty if the row has none. */
static Span costly_zero(const Match *scene) {
    const int count = scene->row.count;
    for (int length = 2; length < count - 1; length++)
        for (Span span = {1, length}; span.j < count - 1; span.i++, span.j++)
            if (table_margin(&scene->table, span) == 0)
                return span;
    return (Span){0, -1};
}

static void show_zero(Script *script, const Match *scene) {
    if (span_length(costly_zero(scene)) == 0)
        scene = script_example(script, "5 5 5 5 5 5");
    const Sheet *sheet = scene ? script_sheet(script, scene, METHOD_MEMO) : NULL;
    if (!sheet)
        return;
    fill_begin(script, scene, sheet, sheet->count);
    script->step.span = costly_zero(scene);
    script_mark(script, CODE_MEMO, LINE_REUSE);
    script_say(script, "zero");
    script_set_number(script, "slip_work", slip_zero_memo_work(&scene->row));
    script_say(script, "zero_cost");
}

void teach_memo(Script *script, const Match *scene) {
    const CallTree *plain = script_tree(script, scene, false);
    const CallTree *pruned = script_tree(script, scene, true);
    if (!plain || !pruned)
        return;
    const bool repeats = plain->count > (int)triangle_size(scene->row.count);
    script_set_number(script, "calls", plain->count);
    show_tree(script, scene, plain, plain->moments);
    script->step.marks_repeats = true;
    script->step.offers_example = !repeats;
    script_say(script, repeats ? "repeats" : "no_repeats");
    show_tree(script, scene, pruned, 0);
    script->step.marks_repeats = true;
    script_mark(script, CODE_MEMO, 0);
    script_say(script, "intro");
    walk(script, 0);
    show_growth(script, scene, true);
    show_zero(script, scene);
    show_tree(script, scene, pruned, pruned->moments);
    script->step.marks_repeats = true;
}
