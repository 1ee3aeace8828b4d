#include "reader/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

bool rows_reserve(Rows *rows, int more) {
    int64_t *piles =
        array_try_grow(rows->piles, &rows->pile_capacity, rows->pile_count + more, sizeof *piles);
    if (piles)
        rows->piles = piles;
    return piles != NULL;
}

bool rows_push(Rows *rows, int64_t pile) {
    if (!rows_reserve(rows, 1))
        return false;

    rows->piles[rows->pile_count++] = pile;
    return true;
}

bool rows_close(Rows *rows, RowRun run) {
    rows->count += run.repeat;

    if (rows->run_count > 0) {
        RowRun *last = &rows->runs[rows->run_count - 1];
        const bool on_next_line = run.line - last->line == last->repeat;
        if (last->length == run.length && on_next_line) {
            last->repeat += run.repeat;
            return true;
        }
    }

    RowRun *runs =
        array_try_grow(rows->runs, &rows->run_capacity, rows->run_count + 1, sizeof *runs);
    if (!runs)
        return false;

    rows->runs = runs;
    rows->runs[rows->run_count++] = run;
    return true;
}

bool rows_lengthen(Rows *rows, int more) {
    RowRun *last = &rows->runs[rows->run_count - 1];
    const RowRun longer = {last->length + more, 1, last->line + last->repeat - 1, last->column};

    rows->count--;
    if (--last->repeat == 0)
        rows->run_count--;
    return rows_close(rows, longer);
}

bool rows_append(Rows *rows, Rows *more) {
    if (!rows->piles) {
        *rows = *more;
        *more = (Rows){0};
        return true;
    }
    if (!rows_reserve(rows, more->pile_count))
        return false;

    memcpy(rows->piles + rows->pile_count, more->piles,
           (size_t)more->pile_count * sizeof *more->piles);
    rows->pile_count += more->pile_count;

    bool stored = true;
    for (int k = 0; stored && k < more->run_count; k++)
        stored = rows_close(rows, more->runs[k]);
    rows_free(more);
    return stored;
}

bool rows_next(const Rows *rows, RowCursor *cursor, Row *row) {
    if (cursor->run == rows->run_count)
        return false;

    const RowRun *run = &rows->runs[cursor->run];
    *row = (Row){rows->piles + cursor->pile, run->length};

    cursor->pile += run->length;
    if (++cursor->repeat == run->repeat)
        *cursor = (RowCursor){.run = cursor->run + 1, .pile = cursor->pile};
    return true;
}

Row rows_first(const Rows *rows) {
    return (Row){rows->piles, rows->runs[0].length};
}

void rows_free(Rows *rows) {
    free(rows->piles);
    free(rows->runs);
    *rows = (Rows){0};
}
