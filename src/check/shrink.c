#include "check/shrink.h"

#include <string.h>

#include "check/alarm.h"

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

bool shrink(Trial *trial, int64_t *piles) {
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
