#include "learn/slips.h"

/* An empty interval is worth 0. */
static Cell cell_at(const Sheet *sheet, int i, int j) {
    if (i > j)
        return (Cell){CELL_NONE, 0, 0};
    return sheet->cells[i][j];
}

static void write_same_pile(Sheet *sheet, const int64_t *piles, int i, int j) {
    const int64_t left = piles[i] - cell_at(sheet, i + 1, j).value;
    const int64_t right = piles[i] - cell_at(sheet, i, j - 1).value; /* the slip: piles[i] */

    sheet_write(sheet, (Span){i, j}, max_i64(left, right), 0);
}

static void write_wrong_half(Sheet *sheet, const int64_t *piles, int i, int j) {
    const Cell below = cell_at(sheet, i + 1, j);
    const Cell beside = cell_at(sheet, i, j - 1);

    /* The slip: `value` and `other` should change places with each move. */
    const int64_t left = piles[i] + below.value;
    const int64_t right = piles[j] + beside.value;

    if (left > right || (left == right && below.other >= beside.other))
        sheet_write(sheet, (Span){i, j}, left, below.other);
    else
        sheet_write(sheet, (Span){i, j}, right, beside.other);
}

static void write_max_max(Sheet *sheet, const int64_t *piles, int i, int j) {
    const int64_t both_left = cell_at(sheet, i + 2, j).value;
    const int64_t one_each = cell_at(sheet, i + 1, j - 1).value;
    const int64_t both_right = cell_at(sheet, i, j - 2).value;

    /* The slip: the reply is the opponent's, so these should be min. */
    const int64_t left = piles[i] + max_i64(both_left, one_each);
    const int64_t right = piles[j] + max_i64(one_each, both_right);

    sheet_write(sheet, (Span){i, j}, max_i64(left, right), 0);
}

/* A cell that is not written yet reads as 0. */
static void fill_from_top(Sheet *sheet, const Row *row) {
    for (int i = 0; i < row->count; i++)
        sheet_write(sheet, (Span){i, i}, row->piles[i], 0);
    for (int i = 0; i < row->count; i++)
        for (int j = i + 1; j < row->count; j++)
            sheet_write(sheet, (Span){i, j},
                        max_i64(row->piles[i] - cell_at(sheet, i + 1, j).value,
                                row->piles[j] - cell_at(sheet, i, j - 1).value),
                        0);
}

static View view_of(Code code) {
    if (code == CODE_WRONG_HALF)
        return VIEW_PAIRS;
    return code == CODE_MAX_MAX ? VIEW_TWO_PLY : VIEW_MARGIN;
}

void slip_fill(Sheet *sheet, const Row *row, Code code) {
    static void (*const writers[])(Sheet *, const int64_t *, int, int) = {
        [VIEW_MARGIN] = write_same_pile,
        [VIEW_PAIRS] = write_wrong_half,
        [VIEW_TWO_PLY] = write_max_max,
    };
    const View view = sheet->view = view_of(code);
    if (code == CODE_FROM_TOP) {
        fill_from_top(sheet, row);
        return;
    }

    for (int length = 1; length <= row->count; length++) {
        const bool second_to_move = (row->count - length) % 2 != 0;
        if (view == VIEW_TWO_PLY && second_to_move)
            continue;

        for (int i = 0; i + length <= row->count; i++)
            writers[view](sheet, row->piles, i, i + length - 1);
    }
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

/* A memo that cannot tell a margin of 0 from one that it has not worked out. */
typedef struct {
    const int64_t *piles;
    int64_t cells[LESSON_LIMIT][LESSON_LIMIT];
    int work;
} ZeroMemo;

static int64_t zero_memo(ZeroMemo *memo, int i, int j) {
    if (memo->cells[i][j] != 0)
        return memo->cells[i][j];

    memo->work++;
    if (i == j) {
        memo->cells[i][j] = memo->piles[i];
    } else {
        const int64_t left = memo->piles[i] - zero_memo(memo, i + 1, j);
        const int64_t right = memo->piles[j] - zero_memo(memo, i, j - 1);
        memo->cells[i][j] = max_i64(left, right);
    }
    return memo->cells[i][j];
}

int slip_zero_memo_work(const Row *row) {
    ZeroMemo memo = {.piles = row->piles};
    zero_memo(&memo, 0, row->count - 1);
    return memo.work;
}
