/* Looks into a wrong solution's own table, in the languages that have a tracer. */
#pragma once

#include "check/runner.h"
#include "solve/view.h"

enum { MOST_TRACED_PILES = 10 };

/* Why a cell is wrong. The numbers are indexes into CAUSE_NAMES. */
typedef enum {
    CAUSE_NONE = 0,
    CAUSE_VALUE = 1,
    CAUSE_TOO_EARLY = 2,
    CAUSE_NEVER_WRITTEN = 3
} Cause;
extern const char *const CAUSE_NAMES[];

/* All zeros if no table was found. */
typedef struct {
    Text name;
    bool shares_rows; /* they are one list, and nothing else is known */
    int size;         /* its lines and columns; 0 if there is none */
    Cell cells[MOST_TRACED_PILES + 1][MOST_TRACED_PILES + 1];

    /* The cells go by first and last pile if it is understood, or else by its own indexes. */
    bool is_understood;
    View holds; /* VIEW_TWO_PLY stands for the mover's total */

    /* The first wrong cell, unless the cause is CAUSE_NONE. */
    Cause cause;
    Span cell;
    int line; /* that wrote it, or 0 */
    Text label,
        needs; /* the cell, and one that it read too early, as the author would write them */
} OwnTable;

/* What a table holds, by View, as the tracer and JSON name it. */
extern const char *const HOLDS_NAMES[];

void trace_table(OwnTable *table, Runner *runner, Meaning meaning, const Row *row);

/* What a cell of an understood table should be. */
Cell trace_right_cell(const OwnTable *table, const Row *row, Span cell);
