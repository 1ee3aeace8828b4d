/* How the computer chooses a move.
 *
 * Every strategy but perfect and random gives each move a score, and takes the first with the
 * highest. */
#include "game/strategy.h"

#include "base/rng.h"

const char *const STRATEGY_NAMES[] = {
    [STRATEGY_PERFECT] = N_("perfect"),     [STRATEGY_GREEDY] = N_("greedy"),
    [STRATEGY_LOOKAHEAD] = N_("lookahead"), [STRATEGY_PARITY] = N_("parity"),
    [STRATEGY_RANDOM] = N_("random"),       [STRATEGY_HUMAN] = NULL,
};

const Strategy BOTH_PERFECT[2] = {STRATEGY_PERFECT, STRATEGY_PERFECT};

const char *strategy_title(Strategy strategy) {
    return _(STRATEGY_NAMES[strategy]);
}

bool strategy_suits(Strategy strategy, Rules rules, Text *error) {
    return strategy != STRATEGY_PARITY ||
           rules_need_classic(rules, _("the parity strategy"), error);
}

int64_t strategy_alternate_sum(const Row *row, Span span, End end) {
    int64_t sum = 0;
    for (int k = 0; k < span_length(span); k += 2)
        sum += row->piles[end == END_LEFT ? span.i + k : span.j - k];
    return sum;
}

static int64_t points_of(const State *state, Move move) {
    return state_play(state, move).points;
}

static int64_t colour_of(const State *state, Move move) {
    return strategy_alternate_sum(&state->row, state->span, move.end);
}

static Move best_by(int64_t (*score)(const State *, Move), const State *state) {
    Move best = state_move(state, 0);
    int64_t most = score(state, best);
    for (int k = 1; k < state_count_moves(state); k++) {
        const int64_t value = score(state, state_move(state, k));
        if (value > most) {
            most = value;
            best = state_move(state, k);
        }
    }
    return best;
}

int64_t strategy_lookahead_value(const State *state, Move move) {
    const Effect effect = state_play(state, move);
    if (state_count_moves(&effect.next) == 0)
        return effect.points;
    return effect.points - points_of(&effect.next, best_by(points_of, &effect.next));
}

Move strategy_choose(Strategy strategy, const Table *table, const State *state, uint64_t seed) {
    if (strategy == STRATEGY_PERFECT)
        return evaluate_best_move(table, state);
    if (strategy == STRATEGY_GREEDY)
        return best_by(points_of, state);
    if (strategy == STRATEGY_RANDOM) {
        Rng rng = rng_stream(seed, (uint64_t)state_piles_taken(state));
        return state_move(state, (int)rng_between(&rng, 0, state_count_moves(state) - 1));
    }
    if (strategy == STRATEGY_PARITY && span_length(state->span) % 2 == 0)
        return best_by(colour_of, state);
    return best_by(strategy_lookahead_value, state);
}

Totals strategy_play_out(const Strategy players[2], const Table *table, uint64_t seed,
                         char *moves) {
    State state = state_start(table->variant, &table->row);
    int64_t scores[2] = {0, 0};

    for (int seat = 0; span_length(state.span) > 0; seat = !seat) {
        const Move move = strategy_choose(players[seat], table, &state, seed);
        if (moves)
            line_put(moves + state_piles_taken(&state), move);

        const Effect effect = state_play(&state, move);
        scores[seat] += effect.points;
        state = effect.next;
    }
    return (Totals){scores[0], scores[1]};
}

Totals strategy_best_totals(const Table *table) {
    const State start = table_start(table);
    if (variant_scores_taken_piles(table->variant))
        return totals_of_margin(start.sum, evaluate_state(table, &start));
    return strategy_play_out(BOTH_PERFECT, table, 0, NULL);
}

int64_t strategy_lead(Strategy strategy, const Table *table, Seat seat) {
    Strategy players[2] = {STRATEGY_PERFECT, STRATEGY_PERFECT};
    players[seat] = strategy;
    return seat_lead(seat, totals_margin(strategy_play_out(players, table, 0, NULL)));
}
