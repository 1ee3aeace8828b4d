#include "solve/calls.h"

#include <assert.h>
#include <stdlib.h>

#include "base/util.h"

/* The context of the Watch that builds a tree. */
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
        const int side = parent->children[0] == 0 ? 0 : 1;
        parent->children[side] = tree->count;
        call.depth = parent->depth + 1;
    }

    recorder->seen[sight->span.i][sight->span.j] = true;
    recorder->open = tree->count;
    calls[tree->count++] = call;
}

static void see(void *context, const Sight *sight) {
    Recorder *recorder = context;
    CallTree *tree = recorder->tree;

    /* An answer from the memo is a call and its return in one moment. */
    const bool begins = sight->kind != SIGHT_CELL;
    const bool returns = sight->kind != SIGHT_CALL;

    if (begins && !recorder->failed)
        begin_call(recorder, sight);
    if (returns && !recorder->failed) {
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
    const bool solved = method_solve(memo ? METHOD_MEMO : METHOD_RECURSION, &solution);
    if (solved && !recorder.failed)
        return true;

    calls_free(tree);
    return false;
}

void calls_free(CallTree *tree) {
    free(tree->calls);
    *tree = (CallTree){0};
}
