/* Records the tree of calls that recursion makes.
 *
 * The tree is not computed here. The real solver runs with an Observer, and each of its events
 * opens or closes a node, so the picture always shows what the code does. */
#include "solve/calls.h"

/* The context of the Observer that builds a tree. */
typedef struct {
    CallTree *tree;
    int open; /* the call that is running */
    bool seen[CALLS_MEMO_LIMIT][CALLS_MEMO_LIMIT];
} Recorder;

static void begin_call(Recorder *recorder, const SolverEvent *event) {
    CallTree *tree = recorder->tree;
    assert(tree->count < MOST_CALLS);

    Call call = {.span = event->span,
                 .parent = recorder->open,
                 .opened = tree->moments,
                 .repeat = recorder->seen[event->span.i][event->span.j],
                 .reused = event->kind == SOLVER_REUSE};
    if (call.parent >= 0) {
        Call *parent = &tree->calls[call.parent];
        const int side = parent->children[0] == 0 ? 0 : 1;
        parent->children[side] = tree->count;
        call.depth = parent->depth + 1;
    }

    recorder->seen[event->span.i][event->span.j] = true;
    recorder->open = tree->count;
    tree->calls[tree->count++] = call;
}

static void notify(void *context, const SolverEvent *event) {
    Recorder *recorder = context;
    CallTree *tree = recorder->tree;

    /* An answer from the memo is a call and its return in one moment. */
    if (event->kind != SOLVER_CELL)
        begin_call(recorder, event);
    if (event->kind != SOLVER_CALL) {
        Call *call = &tree->calls[recorder->open];
        call->value = event->value;
        call->closed = tree->moments;
        recorder->open = call->parent;
    }
    tree->moments++;
}

void calls_record(CallTree *tree, const Row *row, bool memo) {
    assert(row->count <= (memo ? CALLS_MEMO_LIMIT : CALLS_PLAIN_LIMIT));
    *tree = (CallTree){0};

    Recorder recorder = {.tree = tree, .open = -1};
    Solution solution = {.row = row, .observer = &(Observer){notify, &recorder}};
    method_solve(memo ? METHOD_MEMO : METHOD_RECURSION, &solution);
}
