#include "support/oracle.h"

/* The first player's final total: that player makes it large, the other makes it small. */
static int64_t play_all(const int64_t *piles, int count, bool first_moves, int64_t collected) {
    if (count == 0)
        return collected;
    const int64_t left =
        play_all(piles + 1, count - 1, !first_moves, collected + (first_moves ? piles[0] : 0));
    const int64_t right =
        play_all(piles, count - 1, !first_moves, collected + (first_moves ? piles[count - 1] : 0));
    return (left > right) == first_moves ? left : right;
}

int64_t oracle_total(const Row *row, Span span) {
    return play_all(row->piles + span.i, span.j - span.i + 1, true, 0);
}

int64_t oracle_margin(const Row *row, Span span) {
    int64_t margin = 2 * oracle_total(row, span);
    for (int k = span.i; k <= span.j; k++)
        margin -= row->piles[k];
    return margin;
}

int64_t oracle_loss(const Row *row, Span span, End end) {
    const bool left = end == END_LEFT;
    const int64_t total = play_all(row->piles + span.i + left, span.j - span.i, false,
                                   row->piles[left ? span.i : span.j]);
    return 2 * (oracle_total(row, span) - total);
}

static bool takes_from_front(Rules rules) {
    return rules == RULES_II || rules == RULES_III;
}

int oracle_count_moves(Rules rules, const Row *left, int m) {
    if (takes_from_front(rules))
        return min_int(rules == RULES_II ? 2 * m : 3, left->count);
    return min_int(2, left->count);
}

int64_t oracle_move(Rules rules, Row *left, int *m, int move) {
    const int64_t before = row_sum(left);
    if (takes_from_front(rules))
        *left = (Row){left->piles + move, left->count - move};
    else
        *left = (Row){left->piles + (move == 1), left->count - 1};
    if (rules == RULES_II && move > *m)
        *m = move;
    return rules == RULES_VII ? row_sum(left) : before - row_sum(left);
}

/* The final lead of the player who is to move at the start, who has `lead` so far. */
static int64_t play_any(Rules rules, Row left, int m, bool own_turn, int64_t lead) {
    int64_t best = lead;
    for (int move = 1; move <= oracle_count_moves(rules, &left, m); move++) {
        Row rest = left;
        int next_m = m;
        const int64_t points = oracle_move(rules, &rest, &next_m, move);
        const int64_t end =
            play_any(rules, rest, next_m, !own_turn, lead + (own_turn ? points : -points));
        if (move == 1 || (own_turn ? end > best : end < best))
            best = end;
    }
    return best;
}

int64_t oracle_lead(Rules rules, const Row *left, int m) {
    return play_any(rules, *left, m, true, 0);
}

int64_t oracle_step_margin(const Step *step) {
    const Row *row = &step->round->row;
    const Span span = step->span;
    const Rules rules = step->round->rules;
    if (takes_from_front(rules) && picture_is_table(step->picture))
        return oracle_lead(rules, &(Row){row->piles + span.j, row->count - span.j}, span.i + 1);
    return oracle_lead(rules, &(Row){row->piles + span.i, span_length(span)}, 1);
}

Row oracle_random_row(Rng *rng, int64_t *piles, int most) {
    static const int64_t ranges[][2] = {
        {1, 20}, {0, 2}, {-9, 9}, {-1, 1}, {-PILE_LIMIT, PILE_LIMIT}};
    const int kind = (int)rng_between(rng, 0, COUNT_OF(ranges));
    const Row row = {piles, (int)rng_between(rng, 1, most)};
    for (int k = 0; k < row.count; k++)
        piles[k] = kind < COUNT_OF(ranges) ? rng_between(rng, ranges[kind][0], ranges[kind][1])
                                           : PILE_LIMIT * rng_between(rng, -1, 1);
    return row;
}

bool oracle_next_row(int64_t *piles, int *count, int most, int low, int high) {
    for (int k = 0; k < *count; k++) {
        if (++piles[k] <= high)
            return true;
        piles[k] = low;
    }
    if (*count == most)
        return false;
    piles[(*count)++] = low;
    return true;
}
