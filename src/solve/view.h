/* The three ways to show one table: margins, pairs of totals, or the first player's total. */
#pragma once

#include "solve/table.h"

typedef enum { VIEW_MARGIN, VIEW_PAIRS, VIEW_TWO_PLY } View;
extern const char *const VIEW_NAMES[];

typedef enum { CELL_NONE, CELL_EMPTY, CELL_NUMBER, CELL_PAIR } CellKind;

typedef struct {
    CellKind kind;
    int64_t value, other;
} Cell;

enum { MOST_SOURCES = 3 };

/* CELL_NONE below the diagonal, and on the diagonals that two-ply leaves out. */
Cell view_cell(const Table *table, View view, Span span);

/* "7", or "11,4"; nothing for the other kinds. */
typedef struct {
    char s[48];
} CellText;
CellText view_cell_text(Cell cell);
int view_cell_width(Cell cell);

/* "D[0][3]". */
CellText view_cell_name(View view, Span span);

/* Lists the cells that `span` reads, and returns their count. */
int view_sources(View view, Span span, Span sources[MOST_SOURCES]);
