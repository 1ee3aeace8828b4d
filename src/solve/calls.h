/* The tree of calls that the recursion or the memo method makes on a short row, for drawing. */
#pragma once

#include "solve/methods.h"

/* One call. Parent and children are places in the tree's `calls`. */
typedef struct {
    Span span;
    int64_t value;
    int parent;      /* -1 for the root */
    int children[2]; /* after taking left, and right; 0 for none */
    int depth;
    int opened, closed; /* times, on a clock that ticks at every call and every return */
    bool repeat;        /* the same span was asked for before */
    bool reused;        /* and the memo answered it */
} Call;

/* The longest row for each method, and the most calls that either makes on it. */
enum { CALLS_PLAIN_LIMIT = 10, CALLS_MEMO_LIMIT = 30, MOST_CALLS = 1 << CALLS_PLAIN_LIMIT };

/* Every call of one run; the first is the root. */
typedef struct {
    Call calls[MOST_CALLS]; /* in the order that they were made */
    int count;
    int moments; /* how many ticks the run took */
    int running; /* while the tree is recorded: the call that has not returned yet */
} CallTree;

/* Runs one of the two methods on a row within its limit above. */
void calls_record(CallTree *tree, const Row *row, bool memo);
