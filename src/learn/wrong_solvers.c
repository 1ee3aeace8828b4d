#include "learn/wrong_solvers.h"

#include <stdlib.h>
#include <string.h>

#include "game/strategy.h"

/* A memo by cell. */
typedef struct {
    SiblingMistakes mistakes;
    TableTrace *trace;
    bool known[WRONG_SOLVER_PILES][WRONG_SOLVER_PILES];
    int64_t cells[WRONG_SOLVER_PILES][WRONG_SOLVER_PILES];
} MishapMemo;

static int64_t cell_of(MishapMemo *memo, const State *state);

static int64_t value_of(MishapMemo *memo, const State *state, Move move) {
    const SiblingMistakes *mistakes = &memo->mistakes;
    Effect effect = state_play(state, move);
    const bool is_last = span_length(effect.next.span) == 0;
    if (mistakes->keeps_reach || mistakes->forgets_reach)
        effect.next.reach = mistakes->keeps_reach ? 1 : move.count;
    if (mistakes->scores_taken || (mistakes->base_is_pile && is_last))
        effect.points = effect.sum;
    if ((mistakes->scores_all && !is_last) || mistakes->as_total)
        effect.points = state->sum;

    const bool is_unwritten = mistakes->from_top && move.end == END_LEFT;
    const int64_t rest = is_last || is_unwritten ? 0 : cell_of(memo, &effect.next);
    return mistakes->adds ? effect.points + rest : effect.points - rest;
}

static int64_t best_of(MishapMemo *memo, const State *state) {
    const SiblingMistakes *mistakes = &memo->mistakes;
    if (mistakes->greedy)
        return value_of(memo, state, strategy_choose(STRATEGY_GREEDY, NULL, state, 0));

    int count = state_count_moves(state);
    if (mistakes->one_short)
        count = min_int(count, state->variant->most(state->reach) - 1);

    int64_t best = mistakes->floor_zero ? 0 : INT64_MIN;
    for (int k = 0; k < count; k++)
        best = max_i64(best, value_of(memo, state, state_move(state, k)));
    return best;
}

static int64_t cell_of(MishapMemo *memo, const State *state) {
    if (memo->mistakes.takes_rest && state_count_moves(state) == span_length(state->span))
        return state->sum;

    Span cell = view_cell_of(state);
    if (memo->mistakes.one_line)
        cell.i = 0;
    if (!memo->known[cell.i][cell.j]) {
        memo->cells[cell.i][cell.j] = best_of(memo, state);
        memo->known[cell.i][cell.j] = true;
        if (memo->trace)
            trace_write(memo->trace, cell, memo->cells[cell.i][cell.j], 0);
    }
    return memo->cells[cell.i][cell.j];
}

int64_t wrong_solve_sibling(const Variant *variant, const Row *row, SiblingMistakes mistakes,
                            TableTrace *trace) {
    MishapMemo memo = {.mistakes = mistakes, .trace = trace};
    const State start = state_start(variant, row);
    const int64_t value = cell_of(&memo, &start);
    return mistakes.as_total ? 2 * value - start.sum : value;
}

/* An empty interval is worth 0. */
static Cell cell_at(const TableTrace *trace, int i, int j) {
    if (i > j)
        return (Cell){CELL_NONE, 0, 0};
    return trace->cells[i][j];
}

static void write_same_pile(TableTrace *trace, const int64_t *piles, int i, int j) {
    const int64_t left = piles[i] - cell_at(trace, i + 1, j).value;
    const int64_t right = piles[i] - cell_at(trace, i, j - 1).value; /* the slip: piles[i] */

    trace_write(trace, (Span){i, j}, max_i64(left, right), 0);
}

static void write_wrong_half(TableTrace *trace, const int64_t *piles, int i, int j) {
    const Cell below = cell_at(trace, i + 1, j);
    const Cell beside = cell_at(trace, i, j - 1);

    /* The slip: `value` and `other` should change places with each move. */
    const int64_t left = piles[i] + below.value;
    const int64_t right = piles[j] + beside.value;

    if (left > right || (left == right && below.other >= beside.other))
        trace_write(trace, (Span){i, j}, left, below.other);
    else
        trace_write(trace, (Span){i, j}, right, beside.other);
}

static void write_max_max(TableTrace *trace, const int64_t *piles, int i, int j) {
    const int64_t both_left = cell_at(trace, i + 2, j).value;
    const int64_t one_each = cell_at(trace, i + 1, j - 1).value;
    const int64_t both_right = cell_at(trace, i, j - 2).value;

    /* The slip: the reply is the opponent's, so these should be min. */
    const int64_t left = piles[i] + max_i64(both_left, one_each);
    const int64_t right = piles[j] + max_i64(one_each, both_right);

    trace_write(trace, (Span){i, j}, max_i64(left, right), 0);
}

/* A cell that is not written yet reads as 0. */
static void fill_from_top(TableTrace *trace, const Row *row) {
    for (int i = 0; i < row->count; i++)
        trace_write(trace, (Span){i, i}, row->piles[i], 0);
    for (int i = 0; i < row->count; i++)
        for (int j = i + 1; j < row->count; j++)
            trace_write(trace, (Span){i, j},
                        max_i64(row->piles[i] - cell_at(trace, i + 1, j).value,
                                row->piles[j] - cell_at(trace, i, j - 1).value),
                        0);
}

static View view_of(Code code) {
    if (code == CODE_WRONG_HALF)
        return VIEW_PAIRS;
    return code == CODE_MAX_MAX ? VIEW_TWO_PLY : VIEW_MARGIN;
}

void wrong_fill(TableTrace *trace, const Row *row, Code code) {
    static void (*const writers[])(TableTrace *, const int64_t *, int, int) = {
        [VIEW_MARGIN] = write_same_pile,
        [VIEW_PAIRS] = write_wrong_half,
        [VIEW_TWO_PLY] = write_max_max,
    };
    const View view = trace->view = view_of(code);
    if (code == CODE_FROM_TOP) {
        fill_from_top(trace, row);
        return;
    }

    for (int length = 1; length <= row->count; length++) {
        const bool second_to_move = (row->count - length) % 2 != 0;
        if (view == VIEW_TWO_PLY && second_to_move)
            continue;

        for (int i = 0; i + length <= row->count; i++)
            writers[view](trace, row->piles, i, i + length - 1);
    }
}

Span wrong_fill_from_top(TableTrace *trace, const Table *table) {
    const int count = table->row.count;

    for (int i = 0; i < count; i++)
        for (int j = i; j < count; j++)
            trace->cells[i][j].kind = CELL_EMPTY;
    for (int i = 0; i < count; i++)
        trace_write(trace, (Span){i, i}, table->row.piles[i], 0);

    Span span = {0, 1};
    for (; trace->cells[span.i + 1][span.j].kind != CELL_EMPTY; span.j++)
        trace_write(trace, span, table_margin(table, span), 0);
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

int wrong_zero_memo_work(const Row *row) {
    ZeroMemo memo = {.piles = row->piles};
    zero_memo(&memo, 0, row->count - 1);
    return memo.work;
}

static Totals with_first(const Row *row, int64_t first) {
    return (Totals){first, row_sum(row) - first};
}

/* Programs get the total from a margin by halving, whatever is left over. */
static Totals with_margin(const Row *row, int64_t margin) {
    return totals_of_margin(row_sum(row), margin);
}

/* In its other forms it takes the right end on a tie. */
Totals impostor_greedy(const Row *row, Form form) {
    int64_t first = 0;
    for (Span span = row_span(row); span_length(span) > 0;) {
        const int64_t lead = row->piles[span.i] - row->piles[span.j];
        const End end = lead > 0 || (lead == 0 && form == FORM_MARGIN) ? END_LEFT : END_RIGHT;
        if ((row->count - span_length(span)) % 2 == 0)
            first += row_end(row, span, end);
        span = span_after(span, end);
    }
    return with_first(row, first);
}

static int largest_first(const void *a, const void *b) {
    return (*(const int64_t *)a < *(const int64_t *)b) -
           (*(const int64_t *)a > *(const int64_t *)b);
}

Totals impostor_sorting(const Row *row, Form form) {
    (void)form;
    int64_t piles[IMPOSTOR_PILES];
    memcpy(piles, row->piles, (size_t)row->count * sizeof *piles);
    qsort(piles, (size_t)row->count, sizeof *piles, largest_first);
    return with_first(row,
                      strategy_alternate_sum(&(Row){piles, row->count}, row_span(row), END_LEFT));
}

/* The richer colour; or in its last form, always that of the first pile. */
Totals impostor_colours(const Row *row, Form form) {
    const int64_t own = strategy_alternate_sum(row, row_span(row), END_LEFT);
    return with_first(row, form == FORM_TWO_PLY ? own : max_i64(own, row_sum(row) - own));
}

/* The ways in which a table goes wrong. */
typedef struct {
    bool from_top, no_base, same_pile, helpful;
} TableSlips;

/* As a program's table: all zeros until written, with a margin of zeros around it. */
typedef struct {
    int64_t cells[IMPOSTOR_PILES + 4][IMPOSTOR_PILES + 4];
} ZeroTable;

static int64_t *cell(ZeroTable *table, int i, int j) {
    return &table->cells[i + 2][j + 2];
}

static int64_t step(ZeroTable *table, const Row *row, Span span, Form form, TableSlips slips) {
    const int i = span.i;
    const int j = span.j;
    const int64_t left = row->piles[i];
    const int64_t right = row->piles[slips.same_pile ? i : j];
    if (form == FORM_MARGIN)
        return max_i64(left - *cell(table, i + 1, j), right - *cell(table, i, j - 1));
    if (form == FORM_TOTAL)
        return row_sum(&(Row){row->piles + i, span_length(span)}) -
               min_i64(*cell(table, i + 1, j), *cell(table, i, j - 1));

    int64_t (*reply)(int64_t, int64_t) = slips.helpful ? max_i64 : min_i64;
    const int64_t middle = *cell(table, i + 1, j - 1);
    return max_i64(left + reply(*cell(table, i + 2, j), middle),
                   right + reply(middle, *cell(table, i, j - 2)));
}

static Totals fill(const Row *row, Form form, TableSlips slips) {
    ZeroTable table;
    const int count = row->count;
    memset(table.cells, 0, (size_t)(count + 4) * sizeof table.cells[0]);
    for (int i = 0; i < count && !slips.no_base; i++)
        *cell(&table, i, i) = row->piles[i];

    for (int turn = 0; turn < count; turn++) {
        const int i = slips.from_top ? turn : count - 1 - turn;
        for (int j = i + 1; j < count; j++)
            *cell(&table, i, j) = step(&table, row, (Span){i, j}, form, slips);
    }

    const int64_t corner = *cell(&table, 0, count - 1);
    return form == FORM_MARGIN ? with_margin(row, corner) : with_first(row, corner);
}

Totals impostor_helpful(const Row *row, Form form) {
    (void)form;
    return fill(row, FORM_TWO_PLY, (TableSlips){.helpful = true});
}

Totals impostor_loop_order(const Row *row, Form form) {
    return fill(row, form, (TableSlips){.from_top = true});
}

Totals impostor_base_case(const Row *row, Form form) {
    return fill(row, form, (TableSlips){.no_base = true});
}

/* Of the shorter row's answer, the margin or the total is used with the whole row's sum; or with
 * its own, in the last form. */
Totals impostor_dropped_pile(const Row *row, Form form) {
    const Totals shorter = fill(&(Row){row->piles, row->count - 1}, FORM_MARGIN, (TableSlips){0});
    if (form == FORM_MARGIN)
        return with_margin(row, shorter.first - shorter.second);
    return form == FORM_TOTAL ? with_first(row, shorter.first) : shorter;
}

Totals impostor_same_pile(const Row *row, Form form) {
    return fill(row, form == FORM_TOTAL ? FORM_MARGIN : form, (TableSlips){.same_pile = true});
}

/* Adding the mover's half of what is left, or adding for subtracting, takes every pile. */
Totals impostor_wrong_half(const Row *row, Form form) {
    (void)form;
    return with_first(row, row_sum(row));
}
