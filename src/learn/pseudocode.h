/* The short listings that are shown beside a lesson's picture. Each is Python that runs as it
 * stands, given the piles p and their count n, and the tests do run them. */
#pragma once

#include "base/base.h"

/* A listing marked "wrong" has a likely mistake, which wrong_solvers.c reproduces. */
typedef enum {
    CODE_NONE = 0,
    CODE_RECURRENCE, /* one cell's worth, with no loops */
    CODE_RECURSION,
    CODE_MEMO,
    CODE_BY_LENGTH,
    CODE_BY_ROWS,
    CODE_FROM_TOP,  /* wrong: reads cells before they are written */
    CODE_SAME_PILE, /* wrong: p[i] in both branches */
    CODE_TRACEBACK, /* after CODE_BY_LENGTH */
    CODE_PAIRS,
    CODE_WRONG_HALF, /* wrong: adds the opponent's half of a pair */
    CODE_TWO_PLY,
    CODE_MAX_MAX, /* wrong: max for two-ply's min */
    CODE_PARITY,
    CODE_ROLLING,
    CODE_LINEAR,
    CODE_III,
    CODE_II,
    CODE_VII,
    CODE_COUNT,
} Code;

/* The lines of each listing, NULL-ended. */
enum { PSEUDOCODE_LINES = 12 };
extern const char *const PSEUDOCODE[CODE_COUNT][PSEUDOCODE_LINES];
