#include "learn/lessons/call_walk.h"

/* Once so many steps have shown how it goes, a call and all below it are told in one. */
enum { STEPS_IN_FULL = 7, MEMO_STEPS_IN_FULL = 17 };

void call_walk_begin(Script *script, const Match *scene, const CallTree *calls, int moment) {
    script_begin(script, scene, PICTURE_TREE);
    script->step.tree = (TreePicture){.calls = calls, .moment = moment};
}

static void focus(Script *script, int index, int moment, const char *line) {
    Step *step = &script->step;
    step->tree.current = index;
    step->tree.moment = moment;
    step->span = step->tree.calls->calls[index].span;
    script_mark_line(script, line);
}

/* A call that makes no others: a single pile, or an answer from the memo. */
static void tell_leaf(Script *script, int index) {
    const Call *call = &script->step.tree.calls->calls[index];
    focus(script, index, call->closed, call->reused ? "in M" : "i == j");
    script_say(script, call->reused ? "reuse" : "leaf");
}

static void tell_folded(Script *script, int index) {
    const CallTree *tree = script->step.tree.calls;
    const Call *call = &tree->calls[index];
    int below = 0;
    for (int k = index + 1; k < tree->count && tree->calls[k].depth > call->depth; k++)
        below++;

    script_set_number(script, "below", below);
    focus(script, index, call->closed, "max(");
    script_say(script, "folded_call");
}

/* Tells the call `index`, reached by taking `end`, and all those below it. It is folded if it
 * would begin after step `last_in_full`. */
static void tell_call(Script *script, int index, End end, int last_in_full) {
    Step *step = &script->step;
    const Call *calls = step->tree.calls->calls;
    const Call *call = &calls[index];
    const bool is_root = call->parent < 0;

    if (!is_root)
        script_set_move(script, &step->scene->row, calls[call->parent].span, end, 0);
    step->starts_section |= call->depth == 1;
    if (!call->children[0]) {
        tell_leaf(script, index);
        return;
    }
    if (script->lesson->count > last_in_full) {
        tell_folded(script, index);
        return;
    }

    focus(script, index, call->opened, end == END_LEFT ? "left " : "right ");
    script_say(script, is_root ? "root" : "call");
    tell_call(script, call->children[0], END_LEFT, last_in_full);
    tell_call(script, call->children[1], END_RIGHT, last_in_full);

    focus(script, index, call->closed, "max(");
    step->shows_work = true;
    step->starts_section = is_root;
    script_say(script, is_root ? "done" : "back");
}

void call_walk_tell(Script *script) {
    const int in_full = script->step.tree.memo ? MEMO_STEPS_IN_FULL : STEPS_IN_FULL;
    tell_call(script, 0, END_LEFT,
              script->lesson->count + in_full + script->step.scene->row.count / 2 - 2);
}

static void count_cells(void *context, const Sight *sight) {
    int *count = context;
    if (sight->kind == SIGHT_CELL)
        (*count)++;
}

/* How many values `method` works out on a row of `piles`; what the piles hold does not matter. */
static int work_of(Script *script, Method method, int piles) {
    const int64_t zeros[2 * GROWTH_ROWS] = {0};
    const Row row = {zeros, piles};
    int count = 0;
    const Watch watch = {count_cells, &count};

    if (!method_solve(method, &(Solution){.row = &row, .watch = &watch}))
        script->failed = true;
    return count;
}

void call_walk_show_growth(Script *script, const Match *scene, bool with_cells) {
    Growth *growth = script->lesson->growth;
    for (int k = 0; k < GROWTH_ROWS; k++) {
        const int piles = 2 * (k + 1);
        growth[k] = (Growth){.piles = piles,
                             .calls = work_of(script, METHOD_RECURSION, piles),
                             .cells = work_of(script, METHOD_MEMO, piles)};
    }

    const Growth *large = &growth[GROWTH_ROWS - 1];
    script_set_number(script, "large", large->piles);
    script_set(script, "large_calls", text_grouped(large->calls).s);
    script_set_number(script, "large_cells", large->cells);

    script_begin(script, scene, PICTURE_GROWTH);
    script->step.growth.shows_cells = with_cells;
    script_say(script, "growth");
}
