/* Makes the test rows. Each is made from its index alone, so a search can skip rows without
 * changing the others. */
#include "check/test_rows.h"

#include "base/rng.h"

enum { SMALL_SIZES = 4, RANDOM_ROWS = 250, LONGEST_RANDOM = 12 };

int test_rows_count(RowStage stage) {
    int count = 0;
    for (int piles = 1; piles <= SMALL_PILES; piles++)
        count = (count + 1) * SMALL_SIZES;
    return stage == STAGE_SMALL ? count : RANDOM_ROWS;
}

/* Counting in base 4 with the digits 1 to 4 gives them by length, and then in order. */
static Row small_row(int index, int64_t *piles) {
    int count = 0;
    for (int rest = index + 1; rest > 0; rest = (rest - 1) / SMALL_SIZES)
        count++;
    for (int k = count - 1, rest = index + 1; k >= 0; k--, rest = (rest - 1) / SMALL_SIZES)
        piles[k] = 1 + (rest - 1) % SMALL_SIZES;
    return (Row){piles, count};
}

/* Draws piles from `low` to `high` as far as the limits allow, and makes the count and the total
 * fit them. */
static Row random_row(Rng *rng, int count, int64_t low, int64_t high, const RowLimits *limits,
                      int64_t *piles) {
    const Row row = {
        piles, clamp_int(count + (limits->even_count && count % 2), limits->fewest, limits->most)};
    low = max_i64(low, limits->low);
    high = max_i64(low, min_i64(high, limits->high));
    for (int k = 0; k < row.count; k++)
        piles[k] = rng_between(rng, low, high);

    if (limits->odd_total && row_sum(&row) % 2 == 0)
        piles[0] += piles[0] < limits->high ? 1 : -1;
    return row;
}

static Row greedy_trap(int index) {
    static const int64_t piles[GREEDY_TRAPS][8] = {{4, 4, 8, 5},
                                                   {6, 5, 1, 9, 6},
                                                   {3, 5, 9, 1, 1, 4},
                                                   {4, 1, 2, 9, 9, 9, 3},
                                                   {2, 1, 5, 7, 3, 6, 2, 1}};
    return (Row){piles[index], 4 + index};
}

Row test_rows_get(RowStage stage, int index, const RowLimits *limits, int64_t *piles) {
    if (stage == STAGE_SMALL)
        return small_row(index, piles);
    if (stage == STAGE_EDGES && index < GREEDY_TRAPS)
        return greedy_trap(index);

    const int64_t top = limits->high;
    const int64_t ranges[STAGE_COUNT][5][2] = {
        [STAGE_EDGES] = {{0, 2}, {-3, 3}, {top - 2, top}, {-9, 0}, {limits->low, limits->low + 2}},
        [STAGE_RANDOM] = {{1, 20}, {0, 9}, {-20, 20}, {1, 100}, {limits->low, top}},
    };
    const int64_t *range = ranges[stage][index % COUNT_OF(ranges[stage])];
    Rng rng = rng_stream(stage, (uint64_t)index);
    const int longest = 4 + index * (LONGEST_RANDOM - 3) / RANDOM_ROWS;
    return random_row(&rng, (int)rng_between(&rng, longest - 3, longest), range[0], range[1],
                      limits, piles);
}

/* The lengths grow slowly at first, so that plain recursion runs out of time on a short row. */
int test_rows_next_length(int count, const RowLimits *limits) {
    static const int lengths[] = {14, 17,  19,  20,  24,   28,   32,   40,
                                  65, 101, 256, 501, 1001, 2500, 10000};
    for (int k = 0; k < COUNT_OF(lengths); k++)
        if (lengths[k] > count && lengths[k] < limits->most)
            return lengths[k];
    return count < limits->most ? limits->most : 0;
}

/* Every length has a random row. The other kinds come at a few lengths that are past plain
 * recursion and still quick for a table, and those that need the length come at the longest too. */
bool test_rows_has_long(int count, LongRow kind, const RowLimits *limits) {
    const bool has_all = count == 40 || count == 101;
    const bool is_longest = count == limits->most;
    if (kind == LONG_PATTERN)
        return limits->low < 0 && (has_all || is_longest);
    return kind == LONG_RANDOM || has_all || (kind == LONG_HIGHEST && is_longest);
}

/* On a run of low, low, high, high the mover falls far behind, which breaks a "minus infinity" that
 * is too small. The low piles before it nearly make up for that, so the winner changes too. */
static Row pattern_row(int count, const RowLimits *limits, int64_t *piles) {
    const int start = count * 9 / 20 / 4 * 4;
    count -= count % 4;
    for (int k = 0; k < count; k++)
        piles[k] = k >= start && k % 4 >= 2 ? limits->high : limits->low;
    return (Row){piles, count};
}

Row test_rows_get_long(int count, LongRow kind, const RowLimits *limits, int64_t *piles) {
    const int64_t top = limits->high;
    const int64_t ranges[LONG_KINDS][2] = {[LONG_RANDOM] = {limits->low, top},
                                           [LONG_HIGHEST] = {top - 1, top},
                                           [LONG_ONES] = {1, 1},
                                           [LONG_SMALL] = {-9, 9}};
    Rng rng = rng_stream((uint64_t)count, kind);
    return kind == LONG_PATTERN
               ? pattern_row(count, limits, piles)
               : random_row(&rng, count, ranges[kind][0], ranges[kind][1], limits, piles);
}
