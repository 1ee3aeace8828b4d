/* The online judges, such as LeetCode and CSES: which answer each asks for, and on which rows. */
#pragma once

#include "base/row.h"
#include "check/answer.h"

enum { MOST_FUNCTION_NAMES = 4 };

/* The rows that a solution has to handle. */
typedef struct {
    int fewest, most;  /* piles */
    int64_t low, high; /* the size of a pile */
    bool even_count, odd_total;
    bool untied; /* best play never ends in a tie */
} RowLimits;

typedef struct {
    const char *name; /* for --judge */
    const char *title;
    const char *functions[MOST_FUNCTION_NAMES]; /* the names that its solutions use; NULL-ended */
    AnswerSpec asks_for;
    RowLimits limits;
} Judge;

/* Ends with a NULL name. */
extern const Judge JUDGES[];

/* Reads a name that the user gave. Fails, listing the judges, if it is unknown. */
bool judge_read(const char *name, const Judge **judge, Text *error);

/* The same for a name that is known to exist. */
const Judge *judge_named(const char *name);

/* The totals under best play. No judge's limits allow a row whose table is large. */
Totals judge_solve(Rules rules, const Row *row);

bool judge_allows(const RowLimits *limits, const Row *row);
