/* Holds any number of rows.
 *
 * The piles of all rows lie end to end in one array, and a second array of runs says where the rows
 * end. Rows of equal length on consecutive lines share one run, so a column of a hundred million
 * numbers costs no more than one long line. */
#include "reader/rows.h"

bool rows_reserve(Rows *rows, int more) {
    int64_t *piles =
        array_try_grow(rows->piles, &rows->pile_capacity, rows->pile_count + more, sizeof *piles);
    if (piles)
        rows->piles = piles;
    else
        rows->out_of_memory = true;
    return piles != NULL;
}

void rows_push(Rows *rows, int64_t pile) {
    if (rows_reserve(rows, 1))
        rows->piles[rows->pile_count++] = pile;
}

void rows_close(Rows *rows, RowRun run) {
    RowRun *last = rows->run_count > 0 ? &rows->runs[rows->run_count - 1] : NULL;
    if (last && last->length == run.length && run.line - last->line == last->repeat) {
        last->repeat += run.repeat;
        rows->count += run.repeat;
        return;
    }

    RowRun *runs =
        array_try_grow(rows->runs, &rows->run_capacity, rows->run_count + 1, sizeof *runs);
    if (!runs) {
        rows->out_of_memory = true;
        return;
    }
    rows->runs = runs;
    rows->runs[rows->run_count++] = run;
    rows->count += run.repeat;
}

void rows_lengthen(Rows *rows, int more) {
    RowRun *last = &rows->runs[rows->run_count - 1];
    const RowRun longer = {last->length + more, 1, last->line + last->repeat - 1, last->column};

    rows->count--;
    if (--last->repeat == 0)
        rows->run_count--;
    rows_close(rows, longer);
}

void rows_append(Rows *rows, Rows *more) {
    if (!rows->piles) {
        *rows = *more;
        *more = (Rows){0};
    } else if (rows_reserve(rows, more->pile_count)) {
        memcpy(rows->piles + rows->pile_count, more->piles,
               (size_t)more->pile_count * sizeof *more->piles);
        rows->pile_count += more->pile_count;
        for (int k = 0; k < more->run_count; k++)
            rows_close(rows, more->runs[k]);
        rows->out_of_memory |= more->out_of_memory;
    }
    rows_free(more);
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
