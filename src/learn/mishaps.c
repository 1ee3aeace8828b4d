#include "learn/mishaps.h"

#include "game/strategy.h"

/* A memo by cell. */
typedef struct {
    Mishaps mishaps;
    Sheet *sheet;
    bool known[MISHAP_PILES][MISHAP_PILES];
    int64_t cells[MISHAP_PILES][MISHAP_PILES];
} MishapMemo;

static int64_t cell_of(MishapMemo *memo, const State *state);

static int64_t value_of(MishapMemo *memo, const State *state, Move move) {
    const Mishaps *mishaps = &memo->mishaps;
    Effect effect = state_play(state, move);
    const bool is_last = span_length(effect.next.span) == 0;
    if (mishaps->keeps_reach || mishaps->forgets_reach)
        effect.next.reach = mishaps->keeps_reach ? 1 : move.count;
    if (mishaps->scores_taken || (mishaps->base_is_pile && is_last))
        effect.points = effect.sum;
    if ((mishaps->scores_all && !is_last) || mishaps->as_total)
        effect.points = state->sum;

    const bool is_unwritten = mishaps->from_top && move.end == END_LEFT;
    const int64_t rest = is_last || is_unwritten ? 0 : cell_of(memo, &effect.next);
    return mishaps->adds ? effect.points + rest : effect.points - rest;
}

static int64_t best_of(MishapMemo *memo, const State *state) {
    const Mishaps *mishaps = &memo->mishaps;
    if (mishaps->greedy)
        return value_of(memo, state, strategy_choose(STRATEGY_GREEDY, NULL, state, 0));

    int count = state_count_moves(state);
    if (mishaps->one_short)
        count = min_int(count, state->variant->most(state->reach) - 1);

    int64_t best = mishaps->floor_zero ? 0 : INT64_MIN;
    for (int k = 0; k < count; k++)
        best = max_i64(best, value_of(memo, state, state_move(state, k)));
    return best;
}

static int64_t cell_of(MishapMemo *memo, const State *state) {
    if (memo->mishaps.takes_rest && state_count_moves(state) == span_length(state->span))
        return state->sum;

    Span cell = view_cell_of(state);
    if (memo->mishaps.one_line)
        cell.i = 0;
    if (!memo->known[cell.i][cell.j]) {
        memo->cells[cell.i][cell.j] = best_of(memo, state);
        memo->known[cell.i][cell.j] = true;
        if (memo->sheet)
            sheet_write(memo->sheet, cell, memo->cells[cell.i][cell.j], 0);
    }
    return memo->cells[cell.i][cell.j];
}

int64_t mishaps_solve(const Variant *variant, const Row *row, Mishaps mishaps, Sheet *sheet) {
    MishapMemo memo = {.mishaps = mishaps, .sheet = sheet};
    const State start = state_start(variant, row);
    const int64_t value = cell_of(&memo, &start);
    return mishaps.as_total ? 2 * value - start.sum : value;
}
