/* Choosing among the ways to solve a row. */
#pragma once

#include "solve/solution.h"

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
