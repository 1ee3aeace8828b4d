/* A table as it is shown: which cells exist, what is in them and what they are called.
 *
 * A cell is addressed by its line and column, held as the i and j of a Span. In a triangle that is
 * simply its interval. In other tables the line is the reach less one, and the column is the first
 * pile. The classic game's table has three views, one for each kind of cell that the methods store:
 * margins, pairs of totals, or the first player's total. */
#pragma once

#include "solve/table.h"

/* The numbers are indexes into VIEW_NAMES, which ends with NULL. */
typedef enum { VIEW_MARGIN = 0, VIEW_PAIRS = 1, VIEW_TWO_PLY = 2 } View;
extern const char *const VIEW_NAMES[];

/* CELL_NONE is no part of the table; CELL_EMPTY is, but is not filled in yet. */
typedef enum { CELL_NONE = 0, CELL_EMPTY, CELL_NUMBER, CELL_PAIR } CellKind;

/* What one cell shows. `other` is shown only in a pair. */
typedef struct {
    CellKind kind;
    int64_t value, other;
} Cell;

enum { MOST_SOURCES = 3 };

int view_count_lines(const Table *table);
bool view_has_cell(const Table *table, Span cell);

/* From a cell to its position, and back. A game that is over has no cell. */
State view_state(const Table *table, Span cell);
Span view_cell_of(const State *state);

/* The cell of the whole row. */
Span view_start(const Table *table);

/* CELL_NONE where there is no cell, and on the diagonals that two-ply leaves out. */
Cell view_cell(const Table *table, View view, Span span);

/* A string just long enough for a cell, as a table has millions of them. */
typedef struct {
    char s[48];
} CellText;

/* "7", or "11,4"; nothing for the other kinds. */
CellText view_cell_text(Cell cell);

/* "D[0][3]", of an interval; and the same of any cell. */
Text view_cell_name(View view, Span span);
Text view_name(const Table *table, View view, Span cell);

/* The headings of a line and of a column: "i=0" and "j=3", or "M=1" and "i=3". */
Text view_line_name(const Table *table, int line);
Text view_column_name(const Table *table, int column);

/* Lists the cells that `span` reads, and returns their count. */
int view_sources(View view, Span span, Span sources[MOST_SOURCES]);
