#include "game/round.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/lang.h"
#include "solve/view.h"

Position position_after(const Match *match, const char *moves, int count) {
    Position position = {.state = state_start(match_variant(match), &match->row)};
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
    return line_move(moves + state_gone(&position->state));
}

int64_t position_lead(const Position *position, Seat seat) {
    return position->scores[seat] - position->scores[seat_other(seat)];
}

int64_t position_finish(const Position *position, const Table *table, Seat seat) {
    const int64_t rest = outlook_margin(table, &position->state);
    return position_lead(position, seat) + (seat == position->turn ? rest : -rest);
}

bool match_allows(const Row *row, Rules rules, Text *error) {
    const int limit = min_int(rules_variant(rules)->limit, TABLE_LIMIT);
    if (row->count > limit)
        return text_fail(error, _("This row has %d piles, and the limit for a table is %s."),
                         row->count, text_grouped(limit).s);
    return rules_allow(rules, row, error);
}

bool match_init_unsolved(Match *match, const Row *row, Rules rules, Text *error) {
    *match = (Match){.rules = rules};
    if (!match_allows(row, rules, error))
        return false;

    match->moves = calloc((size_t)row->count + 1, 1);
    if (!match->moves || !owned_row_copy(&match->piles, row)) {
        match_free(match);
        return text_fail_memory(error);
    }
    match->row = owned_row_view(&match->piles);
    return true;
}

bool match_solve(Match *match, Text *error) {
    if (match->table.memory || table_init_for(&match->table, match_variant(match), &match->row))
        return true;
    return text_fail_memory(error);
}

void match_share_table(Match *match, const Table *whole, int first) {
    match->table = table_share(whole, &match->row, first);
}

bool match_init(Match *match, const Row *row, Rules rules, Text *error) {
    if (!match_init_unsolved(match, row, rules, error))
        return false;
    if (match_solve(match, error))
        return true;
    match_free(match);
    return false;
}

bool match_copy(Match *copy, const Match *match, Text *error) {
    if (!match_init_unsolved(copy, &match->row, match->rules, error))
        return false;

    if (match->table.memory)
        match_share_table(copy, &match->table, 0);
    memcpy(copy->moves, match->moves, (size_t)match->gone);
    match_go(copy, match->made);
    copy->price = match->price;
    return true;
}

void match_free(Match *match) {
    table_free(&match->table);
    owned_row_free(&match->piles);
    free(match->moves);
    match->moves = NULL;
}

Position match_position_at(const Match *match, int made) {
    Position position = position_after(match, match->moves, made);
    position.scores[SEAT_FIRST] -= match->price;
    return position;
}

Position match_position(const Match *match) {
    return match_position_at(match, match->made);
}

bool match_is_over(const Match *match) {
    return match->gone == match->row.count;
}

Span match_live(const Match *match) {
    return match_position(match).state.span;
}

Span match_cell(const Match *match) {
    const State state = match_position(match).state;
    return view_cell_of(&state);
}

int64_t match_par(const Match *match, Seat seat) {
    return seat_lead(seat, match_fair_price(match) - match->price);
}

int64_t match_fair_price(const Match *match) {
    const State start = outlook_start(&match->table);
    return outlook_margin(&match->table, &start);
}

Seat match_winner(const Match *match) {
    const Position position = match_position(match);
    return rules_winner(match->rules, position_lead(&position, SEAT_FIRST));
}

void match_go(Match *match, int made) {
    match->made = made;
    match->gone = line_count_piles(match->moves, made);
}

void match_cut(Match *match, int made) {
    match_go(match, made);
    match->moves[match->gone] = '\0';
}

void match_take(Match *match, Move move) {
    assert(move.count > 0 && match->gone + move.count <= match->row.count);
    if (match->gone == match->row.count - 1)
        move.end = END_LEFT;

    line_put(match->moves + match->gone, move);
    match->made++;
    match->gone += move.count;
    match->moves[match->gone] = '\0';
}

const char *match_replay(Match *match, const char *text) {
    Position position = match_position(match);
    Move move;
    for (const char *next = text;
         line_scan(&next, match_variant(match), &move) && state_allows(&position.state, move);
         text = next) {
        position_take(&position, move);
        match_take(match, move);
    }
    return text;
}
