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
