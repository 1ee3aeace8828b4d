/* The online judges: what each asks, and of which rows. */
#pragma once

#include "base/row.h"
#include "check/answer.h"

enum { MOST_FUNCTION_NAMES = 4 };

/* The rows that may be asked about. */
typedef struct {
    int fewest, most;
    int64_t low, high;
    bool even_count, odd_total, untied;
} Limits;

/* A line of the table. */
typedef struct {
    const char *name, *title;
    const char *functions[MOST_FUNCTION_NAMES]; /* by which it is recognised; NULL-ended */
    Demand demand;
    Limits limits;
} Judge;

/* Ends with a NULL name. */
extern const Judge JUDGES[];

/* False, listing the judges, if there is none of that name. */
bool judge_read(const char *name, const Judge **judge, Text *error);
const Judge *judge_named(const char *name);

/* The totals under best play. False when memory runs out. */
bool judge_solve(Rules rules, const Row *row, Totals *totals);

bool judge_allows(const Limits *limits, const Row *row);

/* "2 to 500 piles of 1..500, an even count". */
Text judge_describe(const Limits *limits);
