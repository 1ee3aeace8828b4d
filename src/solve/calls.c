/* Records the tree of calls that recursion makes.
 *
 * The tree is not computed here. The real solver runs with an Observer, and each of its events
 * opens or closes a node, so the picture always shows what the code does. */
#include "solve/calls.h"

static void begin_call(CallTree *tree, const SolverEvent *event) {
    assert(tree->count < MOST_CALLS);
    Call call = {.span = event->span,
                 .parent = tree->running,
                 .opened = tree->moments,
                 .reused = event->kind == SOLVER_REUSE};
    for (int k = 0; k < tree->count; k++)
        call.repeat |= span_equal(tree->calls[k].span, call.span);

    if (call.parent >= 0) {
        Call *parent = &tree->calls[call.parent];
        const int side = parent->children[0] == 0 ? 0 : 1;
        parent->children[side] = tree->count;
        call.depth = parent->depth + 1;
    }
    tree->running = tree->count;
    tree->calls[tree->count++] = call;
}

static void notify(void *context, const SolverEvent *event) {
    CallTree *tree = context;

    /* An answer from the memo is a call and its return in one moment. */
    if (event->kind != SOLVER_CELL)
        begin_call(tree, event);
    if (event->kind != SOLVER_CALL) {
        Call *call = &tree->calls[tree->running];
        call->value = event->value;
        call->closed = tree->moments;
        tree->running = call->parent;
    }
    tree->moments++;
}

void calls_record(CallTree *tree, const Row *row, bool memo) {
    assert(row->count <= (memo ? CALLS_MEMO_LIMIT : CALLS_PLAIN_LIMIT));
    *tree = (CallTree){.running = -1};
    Solution solution = {.row = row, .observer = &(Observer){notify, tree}};
    method_solve(memo ? METHOD_MEMO : METHOD_RECURSION, &solution);
}
