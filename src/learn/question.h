/* What a step asks. */
#pragma once

#include "base/text.h"
#include "solve/view.h"

/* The best end of the step's span; a number; the value of its cell; one of some choices; or the
 * cells that its cell reads. */
typedef enum {
    ASKS_NOTHING,
    ASKS_END,
    ASKS_NUMBER,
    ASKS_CELL,
    ASKS_CHOICE,
    ASKS_SOURCES,
    ASKING_KINDS
} Asking;

enum { MOST_CHOICES = 3, CHOICE_SIZE = 256, MOST_TRAPS = 2 };

/* A likely wrong number, and what lies behind it. */
typedef struct {
    int64_t answer;
    Text why;
} Trap;

/* All zeros asks nothing. */
typedef struct {
    Asking kind;
    int64_t answer; /* the number, or the right choice from 1 */
    int choice_count;
    char choices[MOST_CHOICES][CHOICE_SIZE];
    int trap_count;
    Trap traps[MOST_TRAPS];

    int found_count; /* the sources that have been picked so far */
    Span found[MOST_SOURCES];
} Question;

/* What the learner gave: a cell for sources, and otherwise a number or an End. */
typedef struct {
    int64_t number;
    Span cell;
} Response;
