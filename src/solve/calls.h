/* The tree of calls that `recursion` or `memo` makes, recorded by watching it run. */
#pragma once

#include "solve/methods.h"

/* One call. Parent and children are places in the tree's `calls`. */
typedef struct {
    Span span;
    int64_t value;
    int parent;      /* -1 for the root */
    int children[2]; /* after taking left, and right; 0 for none */
    int depth;
    int opened, closed; /* moments, counting every call and every return */
    bool repeat;        /* the same span was asked for before */
    bool reused;        /* and the memo answered it */
} Call;

/* Every call of one run; the first is the root. */
typedef struct {
    Call *calls; /* in the order that they were made */
    int count, capacity;
    int moments;
} CallTree;

enum { CALLS_PLAIN_LIMIT = 10, CALLS_MEMO_LIMIT = 30 };

/* Records a row within the limit above, for calls_free. */
void calls_record(CallTree *tree, const Row *row, bool memo);
void calls_free(CallTree *tree);
