#include "game/match.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/lang.h"

Position position_after(const Row *row, const char *moves, int count) {
    Position position = {.span = row_span(row)};
    for (int move = 0; move < count; move++)
        position_take(&position, row, (End)moves[move]);
    return position;
}

void position_take(Position *position, const Row *row, End end) {
    position->scores[position->turn] += row_end(row, position->span, end);
    position->span = span_after(position->span, end);
    position->turn = seat_other(position->turn);
}

int64_t position_lead(const Position *position, Seat seat) {
    return position->scores[seat] - position->scores[seat_other(seat)];
}

int64_t position_finish(const Position *position, const Table *table, Seat seat) {
    const int64_t rest = table_margin(table, position->span);
    return position_lead(position, seat) + (seat == position->turn ? rest : -rest);
}

bool match_allows(const Row *row, Rules rules, Text *error) {
    if (row->count > TABLE_LIMIT)
        return text_fail(error, _("This row has %d piles, and the limit for a table is 5,000."),
                         row->count);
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
    if (match->table.memory || table_init(&match->table, &match->row, NULL))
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
    memcpy(copy->moves, match->moves, (size_t)match->made);
    copy->made = match->made;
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
    Position position = position_after(&match->row, match->moves, made);
    position.scores[SEAT_FIRST] -= match->price;
    return position;
}

Position match_position(const Match *match) {
    return match_position_at(match, match->made);
}

bool match_is_over(const Match *match) {
    return match->made == match->row.count;
}

int64_t match_par(const Match *match, Seat seat) {
    return seat_lead(seat, match_fair_price(match) - match->price);
}

int64_t match_fair_price(const Match *match) {
    return table_margin(&match->table, row_span(&match->row));
}

Seat match_winner(const Match *match) {
    const Position position = match_position(match);
    return rules_winner(match->rules, position_lead(&position, SEAT_FIRST));
}

void match_cut(Match *match, int made) {
    match->made = made;
    match->moves[made] = '\0';
}

void match_take(Match *match, End end) {
    assert(!match_is_over(match));
    const bool is_last_pile = match->made == match->row.count - 1;
    match->moves[match->made] = (char)(is_last_pile ? END_LEFT : end);
    match_cut(match, match->made + 1);
}
