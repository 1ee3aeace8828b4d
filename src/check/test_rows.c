/* Each row is made from its index alone, so a search can skip rows without changing the others. */
#include "check/test_rows.h"

#include "base/rng.h"

enum { SMALL_SIZES = 4, RANDOM_ROWS = 250, LONGEST_RANDOM = 12 };

int trials_count(Stage stage) {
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
    static const int64_t piles[SHARP_ROWS][8] = {{4, 4, 8, 5},
                                                 {6, 5, 1, 9, 6},
                                                 {3, 5, 9, 1, 1, 4},
                                                 {4, 1, 2, 9, 9, 9, 3},
                                                 {2, 1, 5, 7, 3, 6, 2, 1}};
    return (Row){piles[index], 4 + index};
}

Row trials_row(Stage stage, int index, const RowLimits *limits, int64_t *piles) {
    if (stage == STAGE_SMALL)
        return small_row(index, piles);
    if (stage == STAGE_EDGES && index < SHARP_ROWS)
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
int trials_next_length(int count, const RowLimits *limits) {
    static const int lengths[] = {14, 17,  19,  20,  24,   28,   32,   40,
                                  65, 101, 256, 501, 1001, 2500, 10000};
    for (int k = 0; k < COUNT_OF(lengths); k++)
        if (lengths[k] > count && lengths[k] < limits->most)
            return lengths[k];
    return count < limits->most ? limits->most : 0;
}

Row trials_long_row(int count, int index, const RowLimits *limits, int64_t *piles) {
    const int64_t top = limits->high;
    const int64_t ranges[ROWS_PER_LENGTH][2] = {
        {limits->low, top}, {top - 1, top}, {1, 1}, {-9, 9}};
    Rng rng = rng_stream((uint64_t)count, (uint64_t)index);
    return random_row(&rng, count, ranges[index][0], ranges[index][1], limits, piles);
}
