/* Deliberately wrong solvers, kept here so that the real ones stay clean. */
#pragma once

#include "learn/pseudocode.h"
#include "learn/table_sheet.h"

/* Fills an empty sheet as one of the wrong listings would. */
void slip_fill(Sheet *sheet, const Row *row, Code code);

/* Fills the diagonal, then rows from the top, until a cell would read an empty one; returns that
 * cell. The row needs three piles. */
Span slip_fill_from_top(Sheet *sheet, const Table *table);

/* How many intervals a memo works out when it takes 0 for "unknown". */
int slip_zero_memo_work(const Row *row);
