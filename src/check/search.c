/* Searches for the smallest row on which a solution fails.
 *
 * The test rows are tried from the smallest up. The first failure is run again in a new process, to
 * tell a real fault from leftover state or a busy machine. After a wrong answer the search goes on
 * briefly, because more answers narrow down the likely mistake. Finally the failing row is shrunk,
 * as in property-based testing: piles are removed or lowered while it still fails in the same way.
 */
#include "check/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"

/* Each row is made from its index alone, so a search can skip rows without changing the others. */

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

Row test_rows_get_long(int count, int index, const RowLimits *limits, int64_t *piles) {
    const int64_t top = limits->high;
    const int64_t ranges[ROWS_PER_LENGTH][2] = {
        {limits->low, top}, {top - 1, top}, {1, 1}, {-9, 9}};
    Rng rng = rng_stream((uint64_t)count, (uint64_t)index);
    return random_row(&rng, count, ranges[index][0], ranges[index][1], limits, piles);
}

/* ---- The search ---- */

enum {
    REMEMBERED_ROWS = 4096,
    MOST_SHRUNK_SINGLY = 48, /* in a longer row, it would take too long to try each pile */
    MOST_SPLIT = 10          /* the longest row whose intervals are all tried */
};

/* The time for each stage. Once a wrong answer has been found, each has DIAGNOSIS_SECONDS. */
static const double STAGE_SECONDS[] = {
    [STAGE_SMALL] = 2.5, [STAGE_EDGES] = 1.5, [STAGE_RANDOM] = 2};
static const double DIAGNOSIS_SECONDS = 0.7;

/* After this long on one length of long row, or on the longest, no more of them are started. */
static const double LENGTH_SECONDS = 0.02, LONGEST_SECONDS = 0.5;

typedef struct {
    Runner *runner;
    AnswerSpec spec;
    const RowLimits *limits;
    double deadline;

    int64_t *piles;                   /* room to build a row */
    uint64_t passed[REMEMBERED_ROWS]; /* hashes of rows, so that shrinking need not ask twice */
    Text expected, got;               /* for the last row */
    Diagnosis diagnosis;
    SearchResult result;
} Search;

static bool has_time(const Search *search) {
    return !process_is_interrupted() && process_clock() < search->deadline;
}

/* Runs the solution on a row. A row that the limits refuse counts as right. */
static Verdict ask(Search *search, const Row *row) {
    const uint64_t hash = row_hash(row);
    uint64_t *passed = &search->passed[(hash >> 1) % REMEMBERED_ROWS];
    if (*passed == hash || !judge_allows(search->limits, row))
        return VERDICT_RIGHT;

    Totals totals;
    if (!judge_solve(search->spec.rules, row, &totals)) {
        search->got = text_no_memory();
        return VERDICT_ERROR;
    }

    const RunnerReply reply = runner_ask(search->runner, row);
    search->result.tried++;
    search->expected = answer_expected(search->spec, totals);
    search->got = reply.problem ? reply.text : answer_read(search->spec, reply.text.s);
    diagnosis_add(&search->diagnosis,
                  &(Observation){search->spec, row, totals, reply.problem ? "" : search->got.s});
    if (reply.problem)
        return reply.problem;
    if (strcmp(search->got.s, search->expected.s) != 0)
        return VERDICT_WRONG;

    *passed = hash;
    search->result.longest = max_int(search->result.longest, row->count);
    return VERDICT_RIGHT;
}

/* Makes the row that was just asked the failure. It may be the failure's own row. */
static void keep_failure(Search *search, const Row *row, Verdict verdict) {
    const Failure failure = {verdict, owned_row_copy(row), search->expected, search->got};
    owned_row_free(&search->result.failure.row);
    search->result.failure = failure;
}

/* Runs the failing row again, in a process of its own. */
static bool fails_alone(Search *search) {
    const Row row = owned_row_view(&search->result.failure.row);
    runner_stop(search->runner);
    const Verdict verdict = ask(search, &row);
    if (verdict != VERDICT_RIGHT)
        keep_failure(search, &row, verdict);
    return verdict != VERDICT_RIGHT;
}

/* Finding a failure. */

/* Returns false once there is nothing more to learn from further rows. */
static bool try_row(Search *search, const Row *row) {
    Failure *failure = &search->result.failure;
    const Verdict verdict = ask(search, row);
    if (verdict == VERDICT_RIGHT)
        return true;
    if (failure->verdict)
        return verdict == VERDICT_WRONG;

    keep_failure(search, row, verdict);
    if (verdict == VERDICT_ERROR || (verdict == VERDICT_SLOW && !has_time(search)))
        return false;
    if (fails_alone(search))
        return failure->verdict == VERDICT_WRONG;
    if (verdict == VERDICT_SLOW) { /* the machine was busy */
        failure->verdict = VERDICT_RIGHT;
        return true;
    }
    search->result.is_flaky = true;
    return false;
}

/* A solution that is too slow for the whole stage has rows skipped. The index is kept up with the
 * square of the time used, so the first and smallest rows are skipped least. */
static bool try_stage(Search *search, RowStage stage) {
    const Failure *failure = &search->result.failure;
    const int count = test_rows_count(stage);
    const double start = process_clock();
    for (int index = 0; index < count && has_time(search);) {
        const Row row = test_rows_get(stage, index++, search->limits, search->piles);
        if (!judge_allows(search->limits, &row))
            continue;
        if (!try_row(search, &row))
            return false;
        if (stage == STAGE_EDGES && index < GREEDY_TRAPS && !failure->verdict)
            continue; /* these are never skipped */

        const double used = (process_clock() - start) /
                            (failure->verdict ? DIAGNOSIS_SECONDS : STAGE_SECONDS[stage]);
        index = used < 1 ? max_int(index, (int)(count * used * used)) : count;
    }
    return true;
}

static void try_long_rows(Search *search) {
    for (int count = 0; (count = test_rows_next_length(count, search->limits));) {
        const double seconds = count == search->limits->most ? LONGEST_SECONDS : LENGTH_SECONDS;
        const double start = process_clock();
        search->result.ran_out_of_time = !has_time(search);

        for (int k = 0; k < ROWS_PER_LENGTH && process_clock() - start < seconds; k++) {
            const Row row = test_rows_get_long(count, k, search->limits, search->piles);
            if (search->result.failure.verdict || !has_time(search) || !try_row(search, &row))
                return;
        }
    }
}

/* Shrinking. Each step edits a copy of the failing row, and returns whether an edit was kept. */

static int failing_count(const Search *search) {
    return search->result.failure.row.count;
}

static int64_t *copy_failing_row(Search *search) {
    return memcpy(search->piles, search->result.failure.row.piles,
                  (size_t)failing_count(search) * sizeof *search->piles);
}

/* Keeps the first `count` piles of the copy, if they differ and still fail in the same way. */
static bool still_fails(Search *search, int count) {
    const Failure *failure = &search->result.failure;
    const Row row = {search->piles, count};
    const bool is_same =
        count == failure->row.count &&
        memcmp(row.piles, failure->row.piles, (size_t)count * sizeof *row.piles) == 0;
    if (count == 0 || is_same || !has_time(search) || ask(search, &row) != failure->verdict)
        return false;
    keep_failure(search, &row, failure->verdict);
    return true;
}

static bool fails_without(Search *search, Span gone) {
    const int count = failing_count(search) - span_length(gone);
    int64_t *piles = copy_failing_row(search);
    memmove(piles + gone.i, piles + gone.j + 1, (size_t)(count - gone.i) * sizeof *piles);

    if (count > 0 && search->limits->odd_total && row_sum(&(Row){piles, count}) % 2 == 0)
        piles[0] += piles[0] > search->limits->low ? -1 : 1;
    return still_fails(search, count);
}

/* A binary search between a length that passes and one that fails. A slow run costs the whole time
 * limit, so none is started that could pass the deadline. */
static void cut_tail(Search *search) {
    const double cost =
        search->result.failure.verdict == VERDICT_SLOW ? search->runner->time_limit : 0;
    const int step = search->limits->even_count ? 2 : 1;
    int passing = search->result.longest;
    while (failing_count(search) - passing > step && process_clock() + cost < search->deadline &&
           !process_is_interrupted()) {
        const int count =
            max_int((passing + failing_count(search)) / 2 / step * step, passing + step);
        if (!fails_without(search, (Span){count, failing_count(search) - 1}))
            passing = count;
    }
}

/* Removes runs of piles, the longest first. */
static bool drop_piles(Search *search) {
    const int before = failing_count(search);
    for (int size = before - 1; size > 0; size = size > 4 ? size / 2 : size - 1) {
        if (failing_count(search) / size > MOST_SHRUNK_SINGLY)
            break;
        const int stride = failing_count(search) > MOST_SHRUNK_SINGLY ? size : 1;
        for (int first = 0; first + size <= failing_count(search);)
            if (!fails_without(search, (Span){first, first + size - 1}))
                first += stride;
    }
    return failing_count(search) < before;
}

static bool drop_signs(Search *search) {
    int64_t *piles = copy_failing_row(search);
    for (int k = 0; k < failing_count(search); k++)
        piles[k] = abs_i64(piles[k]);
    return still_fails(search, failing_count(search));
}

/* Moves a pile towards 1 or -1, and no further, because a 0 would hide what goes wrong. */
static int64_t lowered(int64_t pile, int64_t by) {
    if (pile == 0)
        return 0;
    return pile > 0 ? max_i64(1, pile - by) : min_i64(-1, pile + by);
}

static bool divide_all_piles(Search *search) {
    bool changed = false;
    for (int64_t divisor = PILE_LIMIT; divisor > 1;
         divisor = divisor > 10 ? divisor / 100 : divisor / 2) {
        int64_t *piles = copy_failing_row(search);
        for (int k = 0; k < failing_count(search); k++)
            piles[k] = lowered(piles[k], abs_i64(piles[k] - piles[k] / divisor));
        changed |= still_fails(search, failing_count(search));
    }
    return changed;
}

static bool lower_each_pile(Search *search) {
    const int count = failing_count(search);
    bool changed = false;
    for (int k = 0; k < count && count <= MOST_SHRUNK_SINGLY; k++) {
        const int64_t size = abs_i64(search->result.failure.row.piles[k]);
        for (int64_t by = size; by > 0; by = by > 4 ? by / 2 : by - 1) {
            int64_t *piles = copy_failing_row(search);
            piles[k] = lowered(piles[k], by);
            changed |= still_fails(search, count);
        }
    }
    return changed;
}

static void shrink(Search *search) {
    Failure *failure = &search->result.failure;
    if (failure->verdict == VERDICT_SLOW) { /* only its length matters */
        cut_tail(search);
        return;
    }

    const Row row = owned_row_view(&failure->row);
    Failure original = *failure;
    original.row = owned_row_copy(&row);

    if (original.row.count > MOST_SHRUNK_SINGLY)
        cut_tail(search);
    bool has_shrunk = failure->row.count < original.row.count;
    for (bool changed = true; changed && has_time(search); has_shrunk |= changed) {
        changed = drop_piles(search);
        changed |= drop_signs(search);
        changed |= divide_all_piles(search);
        changed |= lower_each_pile(search);
    }

    /* The smaller row may have failed only because of the rows before it. */
    if (has_shrunk && !fails_alone(search)) {
        owned_row_free(&failure->row);
        *failure = original;
    } else {
        owned_row_free(&original.row);
    }
}

/* If they are, the fault is in the one step that combines them, and the report can show it. */
static bool pieces_are_right(Search *search) {
    const Row row = owned_row_view(&search->result.failure.row);
    if (row.count <= search->limits->fewest || row.count > MOST_SPLIT)
        return false;

    for (int length = row.count - 1; length > 0; length--)
        for (int first = 0; first + length <= row.count; first++)
            if (!has_time(search) ||
                ask(search, &(Row){row.piles + first, length}) != VERDICT_RIGHT)
                return false;
    return true;
}

SearchResult search_run(Runner *runner, AnswerSpec spec, const RowLimits *limits, double deadline,
                        const Row *first) {
    Search search = {runner, spec, limits, deadline,
                     .piles =
                         xcalloc((size_t)max_int(limits->most, SMALL_PILES) + 1, sizeof(int64_t))};
    SearchResult *result = &search.result;
    const Failure *failure = &result->failure;

    bool goes_on = !first || try_row(&search, first);
    result->first_failed = failure->verdict != VERDICT_RIGHT;
    for (RowStage stage = 0; stage < STAGE_COUNT && goes_on; stage++)
        goes_on = try_stage(&search, stage);
    if (!failure->verdict)
        try_long_rows(&search);

    if (result->is_flaky) {
        if (!runner->entry.is_program)
            result->mistake = &MISTAKE_STALE_STATE;
        else if (runner->sends_two_cases)
            result->mistake = &MISTAKE_STALE_CASE;
    } else if (failure->verdict != VERDICT_RIGHT && failure->verdict != VERDICT_ERROR) {
        shrink(&search);
        if (failure->verdict == VERDICT_WRONG) {
            result->pieces_are_right = pieces_are_right(&search);
            result->mistake = diagnosis_likely_mistake(&search.diagnosis);
        }
    }
    free(search.piles);
    return *result;
}
