#include "solve/outlook.h"

State outlook_state(const Table *table, Span span, int reach) {
    return (State){table->variant, table->row, span, reach, table_sum(table, span)};
}

State outlook_start(const Table *table) {
    return outlook_state(table, row_span(&table->row), 1);
}

bool outlook_has_choice(const Table *table, const State *state) {
    for (int k = 0; k < state_count_moves(state); k++)
        if (outlook_loss(table, state, state_move(state, k)) > 0)
            return true;
    return false;
}

Totals outlook_totals(const Table *table) {
    State state = outlook_start(table);
    if (variant_shares_out(table->variant))
        return totals_of_margin(state.sum, outlook_margin(table, &state));

    int64_t scores[2] = {0, 0};
    for (int move = 0; state_count_moves(&state) > 0; move++) {
        const Effect effect = state_play(&state, outlook_best(table, &state));
        scores[move % 2] += effect.points;
        state = effect.next;
    }
    return (Totals){scores[0], scores[1]};
}
