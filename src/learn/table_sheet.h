/* A table as some solver filled it: its cells, and their order. */
#pragma once

#include "solve/method.h"
#include "solve/view.h"

enum { LESSON_LIMIT = 30, SHEET_CELLS = LESSON_LIMIT * (LESSON_LIMIT + 1) / 2 };

typedef struct {
    View view;
    int count;
    Span order[SHEET_CELLS];
    Cell cells[LESSON_LIMIT][LESSON_LIMIT];
    int places[LESSON_LIMIT][LESSON_LIMIT]; /* in `order` */
} Sheet;

/* Watches `method` fill an empty sheet. False when memory runs out. */
bool sheet_record(Sheet *sheet, const Row *row, Method method);

void sheet_write(Sheet *sheet, Span span, int64_t value, int64_t other);

/* The cell as it is when `filled` cells have been written. */
Cell sheet_cell(const Sheet *sheet, Span span, int filled);
