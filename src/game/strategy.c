#include "game/strategy.h"

#include "base/lang.h"
#include "base/rng.h"

const char *const STRATEGY_NAMES[] = {N_("perfect"), N_("greedy"), N_("lookahead"),
                                      N_("parity"),  N_("random"), NULL};

const char *strategy_title(Strategy strategy) {
    return _(STRATEGY_NAMES[strategy]);
}

int64_t strategy_alternate_sum(const Row *row, Span span, End end) {
    int64_t sum = 0;
    for (int k = 0; k < span_length(span); k += 2)
        sum += row->piles[end == END_LEFT ? span.i + k : span.j - k];
    return sum;
}

int64_t strategy_lookahead_value(const Row *row, Span span, End end) {
    const Span rest = span_after(span, end);
    return row_end(row, span, end) - max_i64(row->piles[rest.i], row->piles[rest.j]);
}

static End better_by(int64_t (*score)(const Row *, Span, End), const Row *row, Span span) {
    return score(row, span, END_LEFT) >= score(row, span, END_RIGHT) ? END_LEFT : END_RIGHT;
}

End strategy_choose(Strategy strategy, const Table *table, Span span, uint64_t seed) {
    const Row *row = &table->row;
    if (span_length(span) == 1)
        return END_LEFT;

    if (strategy == STRATEGY_PERFECT)
        return table_best(table, span);
    if (strategy == STRATEGY_GREEDY)
        return better_by(row_end, row, span);
    if (strategy == STRATEGY_RANDOM) {
        Rng rng = rng_stream(seed, (uint64_t)(row->count - span_length(span)));
        return rng_between(&rng, 0, 1) ? END_RIGHT : END_LEFT;
    }
    if (strategy == STRATEGY_PARITY && span_length(span) % 2 == 0)
        return better_by(strategy_alternate_sum, row, span);
    return better_by(strategy_lookahead_value, row, span);
}

int64_t strategy_play_out(const Strategy players[2], const Table *table, uint64_t seed,
                          char *moves) {
    const Row *row = &table->row;
    Span span = row_span(row);
    int64_t lead = 0;

    for (int move = 0; move < row->count; move++) {
        const End end = strategy_choose(players[move % 2], table, span, seed);
        lead += move % 2 ? -row_end(row, span, end) : row_end(row, span, end);
        span = span_after(span, end);
        if (moves)
            moves[move] = (char)end;
    }
    return lead;
}
