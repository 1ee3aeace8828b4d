/* How a lesson looks over a solver's shoulder. */
#pragma once

#include "row/row.h"

/* What a solver has just done. */
typedef enum {
    SIGHT_CALL,  /* a call on `span` begins */
    SIGHT_CELL,  /* `value` is worked out for `span` */
    SIGHT_REUSE, /* a call on `span` is answered from the memo */
    SIGHT_PUSH,  /* the pile at span.i goes on the stack */
    SIGHT_FUSE,  /* the top three blocks become one of `value` */
    SIGHT_TAKE,  /* the block at `end` is taken; `value` is the first player's lead after it */
} SightKind;

/* One report. Fields that its kind does not use are 0. */
typedef struct {
    SightKind kind;
    Span span;
    int64_t value;
    int64_t other; /* the second half of a pair */
    End end;
} Sight;

/* A callback for each sight, which lasts only for that call. */
typedef struct {
    void (*see)(void *context, const Sight *sight);
    void *context;
} Watch;

/* A macro, so that an unwatched solver does not pay for building the sight. */
#define WATCH(watch, ...)                                                                          \
    ((watch) ? (watch)->see((watch)->context, &(Sight){__VA_ARGS__}) : (void)0)
