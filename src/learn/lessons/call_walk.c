#include "learn/lessons/call_walk.h"

/* Lines of CODE_RECURSION. */
enum { LINE_LEAF = 1, LINE_LEFT = 2, LINE_RIGHT = 3, LINE_RETURN = 4 };

void call_walk_begin(Script *script, const Match *scene, const CallTree *calls, int moment) {
    script_begin(script, scene, PICTURE_TREE);
    script->step.tree = (TreePicture){.calls = calls, .moment = moment};
}

static void focus(Step *step, int index, int moment, int line) {
    step->tree.current = index;
    step->tree.moment = moment;
    step->span = step->tree.calls->calls[index].span;

    /* The memo's code has one line more above these. */
    step->line = step->code == CODE_MEMO ? line + 1 : line;
}

/* A call that makes no others: a single pile, or an answer from the memo. */
static void tell_leaf(Script *script, int index) {
    Step *step = &script->step;
    const Call *call = &step->tree.calls->calls[index];

    focus(step, index, call->closed, LINE_LEAF);
    if (call->reused) {
        step->line = MEMO_LINE_REUSE;
        script_say(script, "reuse");
    } else {
        script_say(script, "leaf");
    }
}

/* Tells the call `index`, reached by taking `end`, and all those below it. */
static void tell_call(Script *script, int index, End end) {
    Step *step = &script->step;
    const Call *calls = step->tree.calls->calls;
    const Call *call = &calls[index];
    const bool is_root = call->parent < 0;

    if (!is_root)
        script_set_move(script, &step->scene->row, calls[call->parent].span, end, 0);
    if (call->depth == 1)
        step->starts_section = true;

    if (!call->children[0]) {
        tell_leaf(script, index);
        return;
    }

    focus(step, index, call->opened, end == END_LEFT ? LINE_LEFT : LINE_RIGHT);
    script_say(script, is_root ? "root" : "call");

    tell_call(script, call->children[0], END_LEFT);
    tell_call(script, call->children[1], END_RIGHT);

    focus(step, index, call->closed, LINE_RETURN);
    step->shows_work = true;
    step->starts_section = is_root;
    script_say(script, is_root ? "done" : "back");
}

void call_walk_tell(Script *script) {
    tell_call(script, 0, END_LEFT);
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
