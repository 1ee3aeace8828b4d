#include "learn/slips.h"

static Cell at(const Sheet *sheet, int i, int j) {
    return i > j ? (Cell){CELL_NONE, 0, 0} : sheet->cells[i][j];
}

static void write_slip(Sheet *sheet, const int64_t *p, int i, int j) {
    const Cell below = at(sheet, i + 1, j);
    const Cell beside = at(sheet, i, j - 1);
    const Span span = {i, j};
    if (sheet->view == VIEW_MARGIN) {
        sheet_write(sheet, span, max_i64(p[i] - below.value, p[i] - beside.value), 0);
    } else if (sheet->view == VIEW_PAIRS) {
        const bool left = p[i] + below.value >= p[j] + beside.value;
        sheet_write(sheet, span, left ? p[i] + below.value : p[j] + beside.value,
                    left ? below.other : beside.other);
    } else {
        const int64_t middle = at(sheet, i + 1, j - 1).value;
        sheet_write(sheet, span,
                    max_i64(p[i] + max_i64(at(sheet, i + 2, j).value, middle),
                            p[j] + max_i64(middle, at(sheet, i, j - 2).value)),
                    0);
    }
}

void slip_fill(Sheet *sheet, const Row *row, View view) {
    sheet->view = view;
    for (int length = 1; length <= row->count; length++)
        for (int i = 0; i + length <= row->count; i++)
            if (view != VIEW_TWO_PLY || (row->count - length) % 2 == 0)
                write_slip(sheet, row->piles, i, i + length - 1);
}

Span slip_fill_from_top(Sheet *sheet, const Table *table) {
    const int count = table->row.count;
    for (int i = 0; i < count; i++)
        for (int j = i; j < count; j++)
            sheet->cells[i][j].kind = CELL_EMPTY;
    for (int i = 0; i < count; i++)
        sheet_write(sheet, (Span){i, i}, table->row.piles[i], 0);
    Span span = {0, 1};
    for (; sheet->cells[span.i + 1][span.j].kind != CELL_EMPTY; span.j++)
        sheet_write(sheet, span, table_margin(table, span), 0);
    return span;
}

typedef struct {
    const int64_t *p;
    int64_t cells[LESSON_LIMIT][LESSON_LIMIT];
    int work;
} ZeroMemo;

static int64_t zero_memo(ZeroMemo *memo, int i, int j) {
    if (memo->cells[i][j] != 0)
        return memo->cells[i][j];
    memo->work++;
    const int64_t *p = memo->p;
    memo->cells[i][j] =
        i == j ? p[i] : max_i64(p[i] - zero_memo(memo, i + 1, j), p[j] - zero_memo(memo, i, j - 1));
    return memo->cells[i][j];
}

int slip_zero_memo_work(const Row *row) {
    ZeroMemo memo = {.p = row->piles};
    zero_memo(&memo, 0, row->count - 1);
    return memo.work;
}
