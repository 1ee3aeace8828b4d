#include "check/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "check/process.h"

Verdict trial_ask(Trial *trial, const Row *row) {
    const uint64_t hash = row_hash(row);
    uint64_t *passed = &trial->passed[(hash >> 1) % REMEMBERED_ROWS];
    if (*passed == hash || !judge_allows(&trial->limits, row))
        return VERDICT_RIGHT;

    Totals totals;
    if (!judge_solve(trial->demand.rules, row, &totals)) {
        trial->got = text_no_memory();
        return VERDICT_ERROR;
    }

    const Reply reply = subject_ask(trial->subject, row);
    trial->expected = answer_of(trial->demand, totals);
    trial->got = reply.trouble ? reply.text : answer_read(trial->demand, reply.text.s);
    const bool is_right = !reply.trouble && strcmp(trial->got.s, trial->expected.s) == 0;
    suspects_hear(&trial->suspects, &(Testimony){trial->demand, row, totals,
                                                 reply.trouble ? "" : trial->got.s, is_right});

    trial->tried++;
    if (is_right) {
        *passed = hash;
        trial->longest = max_int(trial->longest, row->count);
    }
    if (reply.trouble)
        return reply.trouble;
    return is_right ? VERDICT_RIGHT : VERDICT_WRONG;
}

void trial_keep(Trial *trial, const Row *row, Verdict verdict) {
    Failure failure = {verdict, owned_row_copy(row), trial->expected, trial->got};
    owned_row_free(&trial->failure.row);
    trial->failure = failure;
}

bool trial_has_time(const Trial *trial) {
    return !alarm_has_rung() && alarm_clock() < trial->deadline;
}

/* Makes a failure smaller, for as long as it fails in the same way and there is time. */

/* Beyond this, each pile is not worth its own tries. */
enum { MOST_FIDDLED = 48 };

static int count_of(const Trial *trial) {
    return trial->failure.row.count;
}

static bool still_fails(Trial *trial, const int64_t *piles, int count) {
    const Row row = {piles, count};
    const Verdict verdict = trial->failure.verdict;
    if (count == 0 || !trial_has_time(trial) || trial_ask(trial, &row) != verdict)
        return false;
    trial_keep(trial, &row, verdict);
    return true;
}

static void copy_failure(const Trial *trial, int64_t *piles) {
    memcpy(piles, trial->failure.row.piles, (size_t)count_of(trial) * sizeof *piles);
}

/* Where the total must be odd, a pile is moved by 1 to keep it so. */
static bool fails_without(Trial *trial, int64_t *piles, Span gone) {
    const int count = count_of(trial) - span_length(gone);
    copy_failure(trial, piles);
    memmove(piles + gone.i, piles + gone.j + 1, (size_t)(count - gone.i) * sizeof *piles);

    if (count > 0 && trial->limits.odd_total && row_sum(&(Row){piles, count}) % 2 == 0)
        piles[0] += piles[0] > trial->limits.low ? -1 : 1;
    return still_fails(trial, piles, count);
}

/* Halves the gap between a length that passes and one that fails. A slow try costs the whole time
 * limit, so none is begun that could run past the deadline. */
static void cut_tail(Trial *trial, int64_t *piles, int passing) {
    const double cost = trial->failure.verdict == VERDICT_SLOW ? trial->subject->time_limit : 0;
    const int step = trial->limits.even_count ? 2 : 1;
    while (count_of(trial) - passing > step && alarm_clock() + cost < trial->deadline &&
           !alarm_has_rung()) {
        const int count = max_int((passing + count_of(trial)) / 2 / step * step, passing + step);
        if (!fails_without(trial, piles, (Span){count, count_of(trial) - 1}))
            passing = count;
    }
}

static bool drop_piles(Trial *trial, int64_t *piles) {
    const int before = count_of(trial);
    for (int size = before - 1; size > 0; size = size > 4 ? size / 2 : size - 1) {
        if (count_of(trial) / size > MOST_FIDDLED)
            break;
        const int stride = count_of(trial) > MOST_FIDDLED ? size : 1;
        for (int first = 0; first + size <= count_of(trial);)
            if (!fails_without(trial, piles, (Span){first, first + size - 1}))
                first += stride;
    }
    return count_of(trial) < before;
}

/* Towards 1 or -1, and no further: a 0 would hide what goes wrong. */
static int64_t lowered(int64_t pile, int64_t by) {
    if (pile == 0)
        return 0;
    return pile > 0 ? max_i64(1, pile - by) : min_i64(-1, pile + by);
}

static bool scale_down(Trial *trial, int64_t *piles) {
    bool changed = false;
    for (int64_t divisor = PILE_LIMIT; divisor > 1;
         divisor = divisor > 10 ? divisor / 100 : divisor / 2) {
        bool differs = false;
        copy_failure(trial, piles);
        for (int k = 0; k < count_of(trial); k++) {
            const int64_t pile = lowered(piles[k], abs_i64(piles[k] - piles[k] / divisor));
            differs |= pile != piles[k];
            piles[k] = pile;
        }
        changed |= differs && still_fails(trial, piles, count_of(trial));
    }
    return changed;
}

static bool drop_signs(Trial *trial, int64_t *piles) {
    bool differs = false;
    copy_failure(trial, piles);
    for (int k = 0; k < count_of(trial); k++) {
        differs |= piles[k] < 0;
        piles[k] = abs_i64(piles[k]);
    }
    return differs && still_fails(trial, piles, count_of(trial));
}

static bool lower_piles(Trial *trial, int64_t *piles) {
    bool changed = false;
    for (int k = 0; k < count_of(trial) && count_of(trial) <= MOST_FIDDLED; k++) {
        for (int64_t by = abs_i64(trial->failure.row.piles[k]); by > 0;
             by = by > 4 ? by / 2 : by - 1) {
            copy_failure(trial, piles);
            piles[k] = lowered(piles[k], by);
            changed |= piles[k] != trial->failure.row.piles[k] &&
                       still_fails(trial, piles, count_of(trial));
        }
    }
    return changed;
}

/* `piles` is room for a row as long as the failure's. False if it stays as it was. */
static bool shrink(Trial *trial, int64_t *piles) {
    const int before = count_of(trial);
    if (trial->longest < before &&
        (trial->failure.verdict == VERDICT_SLOW || before > MOST_FIDDLED))
        cut_tail(trial, piles, trial->longest);

    bool shrunk = count_of(trial) < before;
    for (bool changed = trial->failure.verdict != VERDICT_SLOW; changed && trial_has_time(trial);
         shrunk |= changed) {
        changed = drop_piles(trial, piles);
        changed |= drop_signs(trial, piles);
        changed |= scale_down(trial, piles);
        changed |= lower_piles(trial, piles);
    }
    return shrunk;
}

enum { SMALL_SIZES = 4, DRAWN_ROWS = 250, LONGEST_DRAWN = 12 };

int trials_count(Stage stage) {
    int count = 0;
    for (int piles = 1; piles <= SMALL_PILES; piles++)
        count = (count + 1) * SMALL_SIZES;
    return stage == STAGE_SMALL ? count : DRAWN_ROWS;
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

/* Draws from `low` to `high` as far as the limits allow, and mends the count and the total. */
static Row draw_row(Rng *rng, int count, int64_t low, int64_t high, const Limits *limits,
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

/* On each, greedy play picks the wrong winner. */
static Row sharp_row(int index) {
    static const int64_t piles[SHARP_ROWS][8] = {{4, 4, 8, 5},
                                                 {6, 5, 1, 9, 6},
                                                 {3, 5, 9, 1, 1, 4},
                                                 {4, 1, 2, 9, 9, 9, 3},
                                                 {2, 1, 5, 7, 3, 6, 2, 1}};
    return (Row){piles[index], 4 + index};
}

Row trials_row(Stage stage, int index, const Limits *limits, int64_t *piles) {
    if (stage == STAGE_SMALL)
        return small_row(index, piles);
    if (stage == STAGE_EDGES && index < SHARP_ROWS)
        return sharp_row(index);

    const int64_t top = limits->high;
    const int64_t ranges[STAGE_COUNT][5][2] = {
        [STAGE_EDGES] = {{0, 2}, {-3, 3}, {top - 2, top}, {-9, 0}, {limits->low, limits->low + 2}},
        [STAGE_RANDOM] = {{1, 20}, {0, 9}, {-20, 20}, {1, 100}, {limits->low, top}},
    };
    const int64_t *range = ranges[stage][index % COUNT_OF(ranges[stage])];
    Rng rng = rng_stream(stage, (uint64_t)index);
    const int longest = 4 + index * (LONGEST_DRAWN - 3) / DRAWN_ROWS;
    return draw_row(&rng, (int)rng_between(&rng, longest - 3, longest), range[0], range[1], limits,
                    piles);
}

/* Slowly at first, so that plain recursion meets its end without much waiting. */
int trials_next_length(int count, const Limits *limits) {
    static const int lengths[] = {14, 17,  19,  20,  24,   28,   32,   40,
                                  65, 101, 256, 501, 1001, 2500, 10000};
    for (int k = 0; k < COUNT_OF(lengths); k++)
        if (lengths[k] > count && lengths[k] < limits->most)
            return lengths[k];
    return count < limits->most ? limits->most : 0;
}

Row trials_long_row(int count, int round, const Limits *limits, int64_t *piles) {
    const int64_t top = limits->high;
    const int64_t ranges[ROUNDS_OF_A_LENGTH][2] = {
        {limits->low, top}, {top - 1, top}, {1, 1}, {-9, 9}};
    Rng rng = rng_stream((uint64_t)count, (uint64_t)round);
    return draw_row(&rng, count, ranges[round][0], ranges[round][1], limits, piles);
}

enum { MOST_PIECED = 10 };

/* The seconds for each stage, and for each once a failure has been found and only its slip is
 * wanted. */
static const double STAGE_SECONDS[STAGE_COUNT] = {2.5, 1.5, 2};
static const double EVIDENCE_SECONDS = 0.7;

/* A row that takes longer is the last of its length; of the longest, a slower one is. */
static const double QUICK_SECONDS = 0.02, BEARABLE_SECONDS = 0.5;

/* Runs the failure's row in a process of its own. */
static bool fails_alone(Trial *trial) {
    const Row row = owned_row_view(&trial->failure.row);
    subject_stop(trial->subject);
    const Verdict verdict = trial_ask(trial, &row);
    if (verdict != VERDICT_RIGHT)
        trial_keep(trial, &row, verdict);
    return verdict != VERDICT_RIGHT;
}

/* False once there is nothing more to learn from further rows. */
static bool try_row(Trial *trial, Hunt *hunt, const Row *row) {
    const Verdict verdict = trial_ask(trial, row);
    if (verdict == VERDICT_RIGHT || (trial->failure.verdict && verdict == VERDICT_WRONG))
        return true;
    if (trial->failure.verdict)
        return false;

    trial_keep(trial, row, verdict);
    const bool can_wait = verdict != VERDICT_SLOW || trial_has_time(trial);
    hunt->is_unsteady = verdict != VERDICT_ERROR && can_wait && !fails_alone(trial);
    if (hunt->is_unsteady && verdict == VERDICT_SLOW) { /* the machine was busy */
        hunt->is_unsteady = false;
        trial->failure.verdict = VERDICT_RIGHT;
        return true;
    }
    return trial->failure.verdict == VERDICT_WRONG && !hunt->is_unsteady;
}

/* A solution that falls behind has rows left out, but least of all the first and smallest. */
static bool run_stage(Trial *trial, Hunt *hunt, Stage stage, int64_t *piles) {
    const int count = trials_count(stage);
    const double start = alarm_clock();
    for (int index = 0; index < count && trial_has_time(trial);) {
        const Row row = trials_row(stage, index++, &trial->limits, piles);
        if (!judge_allows(&trial->limits, &row))
            continue;
        if (!try_row(trial, hunt, &row))
            return false;
        if (stage == STAGE_EDGES && index < SHARP_ROWS && !trial->failure.verdict)
            continue;

        const double share = (alarm_clock() - start) /
                             (trial->failure.verdict ? EVIDENCE_SECONDS : STAGE_SECONDS[stage]);
        index = share < 1 ? max_int(index, (int)(count * share * share)) : count;
    }
    return true;
}

static void run_lengths(Trial *trial, Hunt *hunt, int64_t *piles) {
    const Limits *limits = &trial->limits;
    for (int count = 0; (count = trials_next_length(count, limits));) {
        const double enough = count == limits->most ? BEARABLE_SECONDS : QUICK_SECONDS;
        const double start = alarm_clock();
        hunt->ran_out_of_time = !trial_has_time(trial);

        for (int round = 0; round < ROUNDS_OF_A_LENGTH && alarm_clock() - start < enough; round++) {
            const Row row = trials_long_row(count, round, limits, piles);
            if (trial->failure.verdict || !trial_has_time(trial) || !try_row(trial, hunt, &row))
                return;
        }
    }
}

static void shrink_surely(Trial *trial, int64_t *piles) {
    Failure sure = trial->failure;
    const Row row = owned_row_view(&sure.row);
    sure.row = owned_row_copy(&row);

    const bool needs_another_run = shrink(trial, piles) && sure.verdict != VERDICT_SLOW;
    if (!needs_another_run || fails_alone(trial)) {
        owned_row_free(&sure.row);
        return;
    }
    owned_row_free(&trial->failure.row);
    trial->failure = sure;
}

static bool pieces_are_right(Trial *trial) {
    const Row row = owned_row_view(&trial->failure.row);
    const bool has_pieces = row.count > trial->limits.fewest;
    if (trial->failure.verdict != VERDICT_WRONG || !has_pieces || row.count > MOST_PIECED)
        return false;

    for (int length = row.count - 1; length > 0; length--)
        for (int first = 0; first + length <= row.count; first++)
            if (!trial_has_time(trial) ||
                trial_ask(trial, &(Row){row.piles + first, length}) != VERDICT_RIGHT)
                return false;
    return true;
}

Hunt hunt_run(Trial *trial, const Row *first) {
    Hunt hunt = {0};
    int64_t *piles = calloc((size_t)max_int(trial->limits.most, SMALL_PILES) + 1, sizeof *piles);
    if (!piles) {
        trial->failure = (Failure){.verdict = VERDICT_ERROR, .got = text_no_memory()};
        return hunt;
    }

    bool goes_on = !first || try_row(trial, &hunt, first);
    hunt.first_failed = trial->failure.verdict != VERDICT_RIGHT;
    for (Stage stage = 0; stage < STAGE_COUNT && goes_on; stage++)
        goes_on = run_stage(trial, &hunt, stage, piles);
    if (!trial->failure.verdict)
        run_lengths(trial, &hunt, piles);

    const Verdict verdict = trial->failure.verdict;
    if (verdict != VERDICT_RIGHT && verdict != VERDICT_ERROR && !hunt.is_unsteady) {
        shrink_surely(trial, piles);
        hunt.pieces_are_right = pieces_are_right(trial);
    }
    free(piles);
    return hunt;
}
