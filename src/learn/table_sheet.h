/* A table as some solver filled it: its cells, and their order. */
#pragma once

#include "solve/method.h"
#include "solve/view.h"

/* The most piles that a lesson takes, and the cells of their table. */
enum { LESSON_LIMIT = 30, SHEET_CELLS = LESSON_LIMIT * (LESSON_LIMIT + 1) / 2 };

/* A table that can be shown at any point of its filling. All zeros is an empty one. */
typedef struct {
    View view;
    int count; /* of cells written */
    Span order[SHEET_CELLS];
    Cell cells[LESSON_LIMIT][LESSON_LIMIT];
    int places[LESSON_LIMIT][LESSON_LIMIT]; /* in `order` */
} Sheet;

/* Watches `method` fill an empty sheet. False when memory runs out. */
bool sheet_record(Sheet *sheet, const Row *row, Method method);

/* Writes the next cell. `other` is the second half of a pair. */
void sheet_write(Sheet *sheet, Span span, int64_t value, int64_t other);

/* The cell as it is when `filled` cells have been written. */
Cell sheet_cell(const Sheet *sheet, Span span, int filled);
