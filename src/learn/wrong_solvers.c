/* Solvers that are wrong on purpose, in the ways in which people are.
 *
 * There are two solvers with switches for their mistakes: a table that is filled by loops for the
 * classic game, and a recursion with a memo for the sibling games. Either can record its cells for
 * a lesson. A few mistakes need no table, and are worked out directly. */
#include "learn/wrong_solvers.h"

/* The classic game's table. */

typedef struct {
    const Row *row;
    ClassicMistake mistake;
    SolverForm form;
    TableTrace *trace; /* may be NULL */
    int64_t cells[WRONG_SOLVER_PILES][WRONG_SOLVER_PILES];
} WrongTable;

/* An empty interval is worth 0, and so is a cell that has not been written yet. */
static int64_t cell_at(const WrongTable *table, int i, int j) {
    return i > j ? 0 : table->cells[i][j];
}

static int64_t recurrence(const WrongTable *table, int i, int j) {
    const ClassicMistake mistake = table->mistake;
    const int64_t left = table->row->piles[i];
    const int64_t right = table->row->piles[mistake == WRONG_SAME_PILE ? i : j];
    if (i == j)
        return mistake == WRONG_BASE_CASE ? 0 : left;

    const int64_t after_left = cell_at(table, i + 1, j);
    const int64_t after_right = cell_at(table, i, j - 1);
    if (mistake == WRONG_HALF)
        return max_i64(left + after_left, right + after_right);
    if (table->form == FORM_MARGIN)
        return max_i64(left - after_left, right - after_right);
    if (table->form == FORM_TOTAL) {
        const Row interval = row_part(table->row, (Span){i, j});
        return row_sum(&interval) - min_i64(after_left, after_right);
    }

    int64_t (*reply)(int64_t, int64_t) = mistake == WRONG_MAX_MAX ? max_i64 : min_i64;
    const int64_t middle = cell_at(table, i + 1, j - 1);
    return max_i64(left + reply(cell_at(table, i + 2, j), middle),
                   right + reply(middle, cell_at(table, i, j - 2)));
}

static void write_cell(WrongTable *table, int i, int j) {
    table->cells[i][j] = recurrence(table, i, j);

    /* A two-ply table shows only the intervals on which the first player moves. */
    const Span span = {i, j};
    const bool second_moves = (table->row->count - span_length(span)) % 2 != 0;
    if (table->trace && !(table->form == FORM_TWO_PLY && second_moves))
        trace_write(table->trace, span, table->cells[i][j], 0);
}

static Totals with_first_total(const Row *row, int64_t first) {
    return (Totals){first, row_sum(row) - first};
}

static Totals fill_table(const Row *row, ClassicMistake mistake, SolverForm form,
                         TableTrace *trace) {
    /* Some mistakes can be made only in certain forms. */
    if (mistake == WRONG_MAX_MAX)
        form = FORM_TWO_PLY;
    else if (mistake == WRONG_HALF)
        form = FORM_TOTAL;
    else if (mistake == WRONG_SAME_PILE && form == FORM_TOTAL)
        form = FORM_MARGIN;

    WrongTable table = {row, mistake, form, .trace = trace};
    const int count = row->count;
    for (int i = 0; i < count; i++)
        write_cell(&table, i, i);
    if (mistake == WRONG_LOOP_ORDER) {
        for (int i = 0; i < count; i++)
            for (int j = i + 1; j < count; j++)
                write_cell(&table, i, j);
    } else {
        for (int length = 2; length <= count; length++)
            for (int i = 0; i + length <= count; i++)
                write_cell(&table, i, i + length - 1);
    }

    const int64_t corner = cell_at(&table, 0, count - 1);
    return form == FORM_MARGIN ? totals_of_margin(row_sum(row), corner)
                               : with_first_total(row, corner);
}

void wrong_fill(TableTrace *trace, const Row *row, Code code) {
    static const struct {
        ClassicMistake mistake;
        View view;
    } programs[CODE_COUNT] = {
        [CODE_FROM_TOP] = {WRONG_LOOP_ORDER, VIEW_MARGIN},
        [CODE_SAME_PILE] = {WRONG_SAME_PILE, VIEW_MARGIN},
        [CODE_WRONG_HALF] = {WRONG_HALF, VIEW_PAIRS},
        [CODE_MAX_MAX] = {WRONG_MAX_MAX, VIEW_TWO_PLY},
    };
    trace->view = programs[code].view;
    fill_table(row, programs[code].mistake, FORM_MARGIN, trace);
}

/* Fills a cell by recursion, and returns how many cells that worked out. */
static int fill_unless_nonzero(WrongTable *table, int i, int j) {
    if (table->cells[i][j] != 0)
        return 0;

    int work = 1;
    if (i < j) {
        work += fill_unless_nonzero(table, i + 1, j);
        work += fill_unless_nonzero(table, i, j - 1);
    }
    write_cell(table, i, j);
    return work;
}

int wrong_zero_memo_work(const Row *row) {
    return fill_unless_nonzero(&(WrongTable){row, .form = FORM_MARGIN}, 0, row->count - 1);
}

/* The classic game's other mistakes. */

/* Both players take the larger end. On a tie that is the left one, or in the other forms the right,
 * which is the left of the reversed row. Sorting comes to the same play on the sorted row. */
static Totals play_greedily(const Row *row, ClassicMistake mistake, SolverForm form) {
    static const Strategy both_greedy[2] = {STRATEGY_GREEDY, STRATEGY_GREEDY};
    int64_t piles[WRONG_SOLVER_PILES];
    for (int k = 0; k < row->count; k++)
        piles[k] = row->piles[form == FORM_MARGIN ? k : row->count - 1 - k];
    if (mistake == WRONG_SORTING)
        piles_sort(piles, row->count);

    const Table table = table_unfilled(&GAME_CLASSIC, &(Row){piles, row->count});
    return strategy_play_out(both_greedy, &table, 0, NULL);
}

Totals wrong_classic_totals(const Row *row, ClassicMistake mistake, SolverForm form) {
    switch (mistake) {
    case WRONG_GREEDY:
    case WRONG_SORTING:
        return play_greedily(row, mistake, form);
    case WRONG_COLOURS: {
        /* The better colour, or always the colour of the first pile. */
        const int64_t own = strategy_alternate_sum(row, row_span(row), END_LEFT);
        return with_first_total(row, form == FORM_TWO_PLY ? own : max_i64(own, row_sum(row) - own));
    }
    case WRONG_DROPPED_PILE: {
        /* The shorter row's margin or total may then be combined with the whole row's sum. */
        const Totals shorter =
            fill_table(&(Row){row->piles, row->count - 1}, WRONG_NONE, FORM_MARGIN, NULL);
        if (form == FORM_MARGIN)
            return totals_of_margin(row_sum(row), totals_margin(shorter));
        return form == FORM_TOTAL ? with_first_total(row, shorter.first) : shorter;
    }
    default:
        return fill_table(row, mistake, form, NULL);
    }
}

/* The sibling games. */

typedef struct {
    SiblingMistakes mistakes;
    TableTrace *trace;    /* may be NULL */
    bool holds_totals;    /* a cell is the mover's total, not the margin */
    bool takes_rest;      /* where one move can take all, it does so without using the memo */
    bool key_lacks_reach; /* M is passed on, but the memo's key is i alone */
    bool known[WRONG_SOLVER_PILES][WRONG_SOLVER_PILES];
    int64_t cells[WRONG_SOLVER_PILES][WRONG_SOLVER_PILES];
} WrongMemo;

static int64_t state_value(WrongMemo *memo, const State *state);

static int64_t move_value(WrongMemo *memo, const State *state, Move move) {
    const SiblingMistakes *mistakes = &memo->mistakes;
    Effect effect = state_play(state, move);
    const bool is_last = span_length(effect.next.span) == 0;
    if (mistakes->keeps_reach || mistakes->forgets_reach)
        effect.next.reach = mistakes->keeps_reach ? 1 : move.count;
    if (mistakes->scores_taken || (mistakes->base_is_pile && is_last))
        effect.points = effect.sum;
    if ((mistakes->scores_all && !is_last) || memo->holds_totals)
        effect.points = state->sum;

    const bool is_unwritten = mistakes->from_top && move.end == END_LEFT;
    const int64_t rest = is_last || is_unwritten ? 0 : state_value(memo, &effect.next);
    return mistakes->adds ? effect.points + rest : effect.points - rest;
}

static int64_t best_move_value(WrongMemo *memo, const State *state) {
    const SiblingMistakes *mistakes = &memo->mistakes;
    if (mistakes->greedy)
        return move_value(memo, state, strategy_choose(STRATEGY_GREEDY, NULL, state, 0));

    int count = state_count_moves(state);
    if (mistakes->one_short)
        count = min_int(count, state->variant->most(state->reach) - 1);

    int64_t best = mistakes->floor_zero ? 0 : INT64_MIN;
    for (int k = 0; k < count; k++)
        best = max_i64(best, move_value(memo, state, state_move(state, k)));
    return best;
}

static int64_t state_value(WrongMemo *memo, const State *state) {
    if (memo->takes_rest && state_count_moves(state) == span_length(state->span))
        return state->sum;

    Span cell = view_cell_of(state);
    if (memo->key_lacks_reach)
        cell.i = 0;
    if (!memo->known[cell.i][cell.j]) {
        memo->cells[cell.i][cell.j] = best_move_value(memo, state);
        memo->known[cell.i][cell.j] = true;
        if (memo->trace)
            trace_write(memo->trace, cell, memo->cells[cell.i][cell.j], 0);
    }
    return memo->cells[cell.i][cell.j];
}

int64_t wrong_solve_sibling(const Variant *variant, const Row *row, SiblingMistakes mistakes,
                            TableTrace *trace) {
    const State start = state_start(variant, row);
    return state_value(&(WrongMemo){mistakes, .trace = trace}, &start);
}

Totals wrong_sibling_totals(const Variant *variant, const Row *row, SiblingMistakes mistakes,
                            SolverForm form) {
    WrongMemo memo = {mistakes, .takes_rest = mistakes.keeps_reach && form != FORM_MARGIN};
    if (form == FORM_TOTAL) {
        memo.holds_totals = mistakes.floor_zero;
        memo.mistakes.base_is_pile |= mistakes.scores_all;
        memo.key_lacks_reach = mistakes.keeps_reach;
        memo.mistakes.keeps_reach = false;
    }

    const State start = state_start(variant, row);
    const int64_t value = state_value(&memo, &start);
    const int64_t margin = memo.holds_totals ? 2 * value - start.sum : value;
    return variant_scores_taken_piles(variant) ? totals_of_margin(start.sum, margin)
                                               : (Totals){margin, 0};
}
