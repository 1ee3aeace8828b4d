/* The three ways to show one table: margins, pairs of totals, or the first player's total. */
#pragma once

#include "solve/table.h"

/* In the order of VIEW_NAMES, which ends with NULL. */
typedef enum { VIEW_MARGIN, VIEW_PAIRS, VIEW_TWO_PLY } View;
extern const char *const VIEW_NAMES[];

/* CELL_NONE is no part of the table; CELL_EMPTY is, but is not filled in yet. */
typedef enum { CELL_NONE, CELL_EMPTY, CELL_NUMBER, CELL_PAIR } CellKind;

/* What one cell shows. `other` is shown only in a pair. */
typedef struct {
    CellKind kind;
    int64_t value, other;
} Cell;

enum { MOST_SOURCES = 3 };

/* CELL_NONE below the diagonal, and on the diagonals that two-ply leaves out. */
Cell view_cell(const Table *table, View view, Span span);

/* A string just long enough for a cell, as a table has millions of them. */
typedef struct {
    char s[48];
} CellText;

/* "7", or "11,4"; nothing for the other kinds. */
CellText view_cell_text(Cell cell);

/* The columns of a number or a pair, found without spelling it. */
int view_cell_width(Cell cell);

/* "D[0][3]". */
CellText view_cell_name(View view, Span span);

/* Lists the cells that `span` reads, and returns their count. */
int view_sources(View view, Span span, Span sources[MOST_SOURCES]);
