/* The seven ways to solve a row. Each is a file of its own, written to be read. */
#pragma once

#include <signal.h>

#include "solve/table.h"

/* The seven ways to solve a row. Each is a file of its own, written to be read. */

/* What a method is given, and where its answer goes. The caller owns all of it. */
typedef struct {
    const Row *row;
    const Observer *observer;       /* may be NULL */
    volatile sig_atomic_t *percent; /* a slow method keeps it up to date; may be NULL */
    char *moves;                    /* gets a best move for each pile; may be NULL */
    int64_t *scratch;               /* room for as many piles, even the row's own; may be NULL */
    int64_t margin;                 /* the first player's lead under best play */
} Solution;

/* Each fills in the margin and the moves. False when memory runs out. */
bool solve_recursion(Solution *solution);
bool solve_memo(Solution *solution);
bool solve_table(Solution *solution);
bool solve_pairs(Solution *solution);
bool solve_two_ply(Solution *solution);
bool solve_rolling(Solution *solution); /* leaves the moves alone */
bool solve_linear(Solution *solution);

/* For the methods: reads off the line of best moves, if it is wanted. */
void solution_trace(Solution *solution, End (*best)(const void *context, Span span),
                    const void *context);

/* Choosing among the ways to solve a row. */

/* In the order of METHOD_NAMES, which ends with NULL. */
typedef enum {
    METHOD_RECURSION,
    METHOD_MEMO,
    METHOD_TABLE,
    METHOD_PAIRS,
    METHOD_TWO_PLY,
    METHOD_ROLLING,
    METHOD_LINEAR,
    METHOD_AUTO,
} Method;
extern const char *const METHOD_NAMES[];

/* False, naming a method that can, when `method` cannot take `count` piles. */
bool method_allows(Method method, int count, Text *error);

/* Solves a row that method_allows. False when memory runs out. */
bool method_solve(Method method, Solution *solution);
