/* Making and taking back moves on one row.
 *
 * Every question about a round replays its moves from the start. That takes time in proportion to
 * the row, which is at most TABLE_LIMIT piles, and it leaves no cached scores to keep in step. */
#include "game/round.h"

#include "solve/view.h"

Position position_after(const Round *round, const char *moves, int count) {
    Position position = {.state = state_start(round_variant(round), &round->row)};
    while (position.made < count)
        position_take(&position, position_move(&position, moves));
    return position;
}

void position_take(Position *position, Move move) {
    const Effect effect = state_play(&position->state, move);
    position->scores[position->turn] += effect.points;
    position->state = effect.next;
    position->turn = seat_other(position->turn);
    position->made++;
}

Move position_move(const Position *position, const char *moves) {
    return line_move(moves + state_piles_taken(&position->state));
}

int64_t position_lead(const Position *position, Seat seat) {
    return position->scores[seat] - position->scores[seat_other(seat)];
}

int64_t position_final_lead(const Position *position, const Table *table, Seat seat) {
    const int64_t rest = evaluate_state(table, &position->state);
    return position_lead(position, seat) + (seat == position->turn ? rest : -rest);
}

bool round_allows(const Row *row, Rules rules, Text *error) {
    const int limit = min_int(rules_variant(rules)->limit, TABLE_LIMIT);
    if (row->count > limit)
        return text_fail(error, _("This row has %d piles, and the limit for a table is %s."),
                         row->count, text_grouped(limit).s);
    return rules_allow(rules, row, error);
}

static Round new_round(const Row *row, Rules rules) {
    return (Round){row_copy(row), .rules = rules, .moves = xcalloc((size_t)row->count + 1, 1)};
}

bool round_init_unsolved(Round *round, const Row *row, Rules rules, Text *error) {
    const bool is_allowed = round_allows(row, rules, error);
    *round = is_allowed ? new_round(row, rules) : (Round){.rules = rules};
    return is_allowed;
}

bool round_solve(Round *round, Text *error) {
    if (round->table.memory || table_init(&round->table, round_variant(round), &round->row, NULL))
        return true;
    return text_fail_with(error, text_no_memory());
}

bool round_init(Round *round, const Row *row, Rules rules, Text *error) {
    if (round_init_unsolved(round, row, rules, error) && round_solve(round, error))
        return true;
    round_free(round);
    return false;
}

Round round_copy(const Round *round) {
    Round copy = new_round(&round->row, round->rules);
    if (round->table.memory)
        copy.table = table_share(&round->table, &copy.row, 0);
    memcpy(copy.moves, round->moves, (size_t)round->gone);
    round_seek(&copy, round->made);
    copy.price = round->price;
    copy.played_out = round->played_out;
    return copy;
}

void round_free(Round *round) {
    table_free(&round->table);
    row_free(&round->row);
    free(round->moves);
    round->moves = NULL;
}

Position round_position_at(const Round *round, int made) {
    Position position = position_after(round, round->moves, made);
    position.scores[SEAT_FIRST] -= round->price;
    return position;
}

Position round_position(const Round *round) {
    return round_position_at(round, round->made);
}

bool round_is_over(const Round *round) {
    return round->gone == round->row.count;
}

Span round_remaining(const Round *round) {
    return round_position(round).state.span;
}

Span round_cell(const Round *round) {
    const State state = round_position(round).state;
    return view_cell_of(&state);
}

int64_t round_best_margin(const Round *round, Seat seat) {
    return seat_lead(seat, round_fair_price(round) - round->price);
}

int64_t round_fair_price(const Round *round) {
    const State start = table_start(&round->table);
    return evaluate_state(&round->table, &start);
}

Seat round_winner(const Round *round) {
    const Position position = round_position(round);
    return rules_winner(round->rules, position_lead(&position, SEAT_FIRST));
}

void round_seek(Round *round, int made) {
    round->played_out = 0;
    round->made = made;
    round->gone = line_count_piles(round->moves, made);
}

void round_truncate(Round *round, int made) {
    round_seek(round, made);
    round->moves[round->gone] = '\0';
}

void round_take(Round *round, Move move) {
    assert(move.count > 0 && round->gone + move.count <= round->row.count);
    if (round->gone == round->row.count - 1)
        move.end = END_LEFT;

    line_put(round->moves + round->gone, move);
    round->made++;
    round->gone += move.count;
    round->moves[round->gone] = '\0';
}

const char *round_replay(Round *round, const char *text) {
    Position position = round_position(round);
    Move move;
    for (const char *next = text;
         line_scan(&next, round_variant(round), &move) && state_allows(&position.state, move);
         text = next) {
        position_take(&position, move);
        round_take(round, move);
    }
    return text;
}

void round_play_out(Round *round) {
    const int made = round->made;
    for (Position at = round_position(round); !round_is_over(round);) {
        const Move best = evaluate_best_move(&round->table, &at.state);
        round_take(round, best);
        position_take(&at, best);
    }
    round->played_out = round->made - made;
}
