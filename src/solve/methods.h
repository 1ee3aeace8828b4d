/* Seven ways to solve a row of the classic game, from plain recursion to a linear pass. They all
 * find the same margin, and differ in time and memory. methods.c explains each one. */
#pragma once

#include <signal.h>

#include "solve/table.h"

/* The numbers are indexes into METHOD_NAMES, which ends with NULL. */
typedef enum {
    METHOD_RECURSION = 0,
    METHOD_MEMO = 1,
    METHOD_TABLE = 2,
    METHOD_PAIRS = 3,
    METHOD_TWO_PLY = 4,
    METHOD_ROLLING = 5, /* finds the margin, but not the moves */
    METHOD_LINEAR = 6,
    METHOD_AUTO = 7, /* the table for a short row, and otherwise linear */
} Method;
extern const char *const METHOD_NAMES[];

/* What a method is given, and where its answer goes. The caller owns all of it, and every pointer
 * but `row` may be NULL. */
typedef struct {
    const Row *row;
    const Observer *observer;
    volatile sig_atomic_t *percent; /* a slow method reports its progress here */
    char *moves;                    /* gets the line of best moves, a letter for each pile */
    int64_t *scratch; /* room for as many piles, which saves memory; it may be the row's own */
    int64_t margin;   /* gets the first player's lead under best play */
} Solution;

/* Returns false, naming a method that can, when `method` cannot take `count` piles. */
bool method_allows(Method method, int count, Text *error);

/* Solves a row that method_allows. It ends the program if memory runs out. */
void method_solve(Method method, Solution *solution);

/* The same for the margin alone, by the fastest method. */
int64_t solve_margin(const Row *row);
