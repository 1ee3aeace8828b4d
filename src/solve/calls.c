#include "solve/calls.h"

#include <assert.h>
#include <stdlib.h>

#include "base/array.h"

typedef struct {
    CallTree *tree;
    int open; /* the call that is running */
    bool failed;
    bool seen[CALLS_MEMO_LIMIT][CALLS_MEMO_LIMIT];
} Recorder;

static void begin_call(Recorder *recorder, const Sight *sight) {
    CallTree *tree = recorder->tree;
    Call *calls = array_grow(tree->calls, &tree->capacity, tree->count + 1, sizeof *calls);
    recorder->failed = !calls;
    if (!calls)
        return;
    tree->calls = calls;
    Call call = {.span = sight->span,
                 .parent = recorder->open,
                 .opened = tree->moments,
                 .repeat = recorder->seen[sight->span.i][sight->span.j],
                 .reused = sight->kind == SIGHT_REUSE};
    if (call.parent >= 0) {
        Call *parent = &calls[call.parent];
        parent->children[parent->children[0] != 0] = tree->count;
        call.depth = parent->depth + 1;
    }
    recorder->seen[sight->span.i][sight->span.j] = true;
    recorder->open = tree->count;
    calls[tree->count++] = call;
}

static void see(void *context, const Sight *sight) {
    Recorder *recorder = context;
    CallTree *tree = recorder->tree;
    if (!recorder->failed && sight->kind != SIGHT_CELL)
        begin_call(recorder, sight);
    if (!recorder->failed && sight->kind != SIGHT_CALL) {
        Call *call = &tree->calls[recorder->open];
        call->value = sight->value;
        call->closed = tree->moments;
        recorder->open = call->parent;
    }
    tree->moments++;
}

bool calls_record(CallTree *tree, const Row *row, bool memo) {
    assert(row->count <= (memo ? CALLS_MEMO_LIMIT : CALLS_PLAIN_LIMIT));
    *tree = (CallTree){0};
    Recorder recorder = {.tree = tree, .open = -1};
    Solution solution = {.row = row, .watch = &(Watch){see, &recorder}};
    if (method_solve(memo ? METHOD_MEMO : METHOD_RECURSION, &solution) && !recorder.failed)
        return true;
    calls_free(tree);
    return false;
}

void calls_free(CallTree *tree) {
    free(tree->calls);
    *tree = (CallTree){0};
}
