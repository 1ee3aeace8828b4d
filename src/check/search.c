/* Searches for the smallest row on which a solution fails.
 *
 * The test rows, which the first part of this file makes, are tried from the smallest up. The first
 * failure is run again in a new process, to tell a real fault from leftover state. After a wrong
 * answer the search goes on briefly, because more answers narrow down the likely mistake. Finally
 * the failing row is shrunk, as in property-based testing: piles are removed or lowered while it
 * still fails in the same way.
 */
#include "check/search.h"

#include "base/rng.h"

/* ---- The test rows ---- */

/* Each is made from its index alone, so a search can skip rows without changing the others. The
 * small rows are all those of one to five piles, with 1 to 4 stones in each. */
enum { SMALL_SIZES = 4, SMALL_ROWS = 4 + 16 + 64 + 256 + 1024 };
enum { RANDOM_ROWS = 250, LONGEST_RANDOM = 12 };

int test_rows_count(RowStage stage) {
    return stage == STAGE_SMALL ? SMALL_ROWS : RANDOM_ROWS;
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
static bool has_long_row(int count, LongRow kind, const RowLimits *limits) {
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

/* ---- Searching ---- */

enum {
    REMEMBERED_ROWS = 4096,
    MOST_SHRUNK_SINGLY = 48, /* in a longer row, it would take too long to try each pile */
    LONGEST_SHRUNK_FULLY = 300,
    LONG_ROW_TRIES = 30,
    MOST_SPLIT = 10 /* the longest row whose intervals are all tried */
};

/* How many short rows are tried. A whole program is started for each, so its language may say
 * fewer. */
enum { FUNCTION_ROWS = 1000, SHRINKING_FACTOR = 3 };
static const int STAGE_PERCENT[] = {[STAGE_SMALL] = 46, [STAGE_EDGES] = 27, [STAGE_RANDOM] = 27};

typedef struct {
    Runner *runner;
    AnswerSpec spec;
    const RowLimits *limits;
    int short_rows; /* how many to try */
    int most_tried; /* shrinking stops there */

    int64_t *piles;                   /* room to build a row */
    uint64_t passed[REMEMBERED_ROWS]; /* hashes of rows, so that shrinking need not ask twice */
    Text expected, got;               /* for the last row */
    SearchResult result;
} Search;

static bool may_shrink(const Search *search) {
    return !process_is_interrupted() && search->result.tried < search->most_tried;
}

/* Runs the solution on a row. A row that the limits refuse counts as right. */
static Verdict ask(Search *search, const Row *row) {
    const uint64_t hash = row_hash(row);
    uint64_t *passed = &search->passed[(hash >> 1) % REMEMBERED_ROWS];
    if (*passed == hash || !judge_allows(search->limits, row))
        return VERDICT_RIGHT;

    const Totals totals = judge_solve(search->spec.rules, row);
    const RunnerReply reply = runner_ask(search->runner, row);
    search->result.tried++;
    search->expected = answer_expected(search->spec, totals);
    search->got = reply.problem ? reply.text : answer_read(search->spec, reply.text.s);
    diagnosis_add(&search->result.diagnosis,
                  &(Observation){search->spec, row, totals, reply.problem ? "" : search->got.s});
    if (reply.problem)
        return reply.problem;
    if (strcmp(search->got.s, search->expected.s) != 0)
        return VERDICT_WRONG;

    *passed = hash;
    if (row->count > search->result.longest) {
        search->result.longest = row->count;
        search->result.longest_seconds = search->runner->seconds;
    }
    return VERDICT_RIGHT;
}

/* Makes the row that was just asked the failure. It may be the failure's own row. */
static void keep_failure(Search *search, const Row *row, Verdict verdict) {
    const Failure failure = {verdict, row_copy(row), search->expected, search->got};
    row_free(&search->result.failure.row);
    search->result.failure = failure;
}

/* Runs the failing row again, in a process of its own. */
static bool fails_alone(Search *search) {
    const Row row = search->result.failure.row;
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
    if (verdict == VERDICT_ERROR || verdict == VERDICT_SLOW)
        return false;
    if (fails_alone(search))
        return failure->verdict == VERDICT_WRONG;

    search->result.is_flaky = true;
    return false;
}

/* Tries the stage's share of rows. The first and smallest come one after another, and later ones
 * are ever further apart. After a wrong answer, a program gets fewer. */
static bool try_stage(Search *search, RowStage stage) {
    const int64_t count = test_rows_count(stage);
    const int64_t share = search->short_rows * STAGE_PERCENT[stage] / 100;
    int64_t index = 0;
    for (int64_t place = 0; place < share && index < count;
         place += search->result.failure.verdict && search->runner->entry.is_program ? 2 : 1) {
        if (stage != STAGE_EDGES || index >= GREEDY_TRAPS)
            index = max_i64(index, count * place * place * place / (share * share * share));

        Row row = {0};
        while (index < count && (row.count == 0 || !judge_allows(search->limits, &row)))
            row = test_rows_get(stage, (int)index++, search->limits, search->piles);
        if (!try_row(search, &row))
            return false;
    }
    return true;
}

static void try_long_rows(Search *search) {
    for (int count = 0; (count = test_rows_next_length(count, search->limits));) {
        for (LongRow kind = 0; kind < LONG_KINDS; kind++) {
            if (!has_long_row(count, kind, search->limits))
                continue;
            const Row row = test_rows_get_long(count, kind, search->limits, search->piles);
            if (!try_row(search, &row) || search->result.failure.verdict)
                return;
        }
    }
}

/* Shrinking. Each step edits a copy of the failing row. */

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
    if (count == 0 || row_equal(&row, &failure->row) || !may_shrink(search) ||
        ask(search, &row) != failure->verdict)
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

/* A binary search between a length that passes and one that fails. */
static void cut_tail(Search *search) {
    const int step = search->limits->even_count ? 2 : 1;
    int passing = search->result.longest;
    while (failing_count(search) - passing > step && may_shrink(search)) {
        const int count =
            max_int((passing + failing_count(search)) / 2 / step * step, passing + step);
        if (!fails_without(search, (Span){count, failing_count(search) - 1}))
            passing = count;
    }
}

/* Removes runs of piles, the longest first. */
static void drop_piles(Search *search) {
    for (int size = failing_count(search) - 1; size > 0; size = size > 4 ? size / 2 : size - 1) {
        if (failing_count(search) / size > MOST_SHRUNK_SINGLY)
            break;
        const int stride = failing_count(search) > MOST_SHRUNK_SINGLY ? size : 1;
        for (int first = 0; first + size <= failing_count(search);)
            if (!fails_without(search, (Span){first, first + size - 1}))
                first += stride;
    }
}

static void drop_signs(Search *search) {
    int64_t *piles = copy_failing_row(search);
    for (int k = 0; k < failing_count(search); k++)
        piles[k] = abs_i64(piles[k]);
    still_fails(search, failing_count(search));
}

/* Moves a pile towards 1 or -1, and no further, because a 0 would hide what goes wrong. */
static int64_t lowered(int64_t pile, int64_t by) {
    if (pile == 0)
        return 0;
    return pile > 0 ? max_i64(1, pile - by) : min_i64(-1, pile + by);
}

static void divide_all_piles(Search *search) {
    for (int64_t divisor = PILE_LIMIT; divisor > 1;
         divisor = divisor > 10 ? divisor / 100 : divisor / 2) {
        int64_t *piles = copy_failing_row(search);
        for (int k = 0; k < failing_count(search); k++)
            piles[k] = lowered(piles[k], abs_i64(piles[k] - piles[k] / divisor));
        still_fails(search, failing_count(search));
    }
}

static void lower_each_pile(Search *search) {
    const int count = failing_count(search);
    for (int k = 0; k < count && count <= MOST_SHRUNK_SINGLY; k++) {
        const int64_t size = abs_i64(search->result.failure.row.piles[k]);
        for (int64_t by = size; by > 0; by = by > 4 ? by / 2 : by - 1) {
            int64_t *piles = copy_failing_row(search);
            piles[k] = lowered(piles[k], by);
            still_fails(search, count);
        }
    }
}

static void shrink(Search *search) {
    Failure *failure = &search->result.failure;
    /* A long row is slow to run, so it gets fewer tries. */
    const int tries = failing_count(search) > LONGEST_SHRUNK_FULLY
                          ? LONG_ROW_TRIES
                          : SHRINKING_FACTOR * search->short_rows;
    search->most_tried = search->result.tried + tries;

    Failure original = *failure;
    original.row = row_copy(&failure->row);

    if (original.row.count > MOST_SHRUNK_SINGLY)
        cut_tail(search);
    for (uint64_t before = 0; row_hash(&failure->row) != before && may_shrink(search);) {
        before = row_hash(&failure->row);
        drop_piles(search);
        drop_signs(search);
        divide_all_piles(search);
        lower_each_pile(search);
    }

    /* The smaller row may have failed only because of the rows before it. */
    if (!row_equal(&failure->row, &original.row) && !fails_alone(search)) {
        row_free(&failure->row);
        *failure = original;
    } else {
        row_free(&original.row);
    }
}

/* Whether every shorter interval of the failing row is right. The fault is then in the one step
 * that combines them, and the report can show it. */
static bool pieces_are_right(Search *search) {
    const Row row = search->result.failure.row;
    if (row.count <= search->limits->fewest || row.count > MOST_SPLIT)
        return false;

    for (int length = row.count - 1; length > 0; length--)
        for (int first = 0; first + length <= row.count; first++)
            if (ask(search, &(Row){row.piles + first, length}) != VERDICT_RIGHT)
                return false;
    return true;
}

static int count_short_rows(const Runner *runner) {
    if (!runner->entry.is_program && !runner->restarts_for_each_row)
        return FUNCTION_ROWS;
    return (int)strtol(language_value(runner->language, "program-rows").s, NULL, 10);
}

SearchResult search_run(Runner *runner, AnswerSpec spec, const RowLimits *limits, Row first) {
    Search search = {runner, spec, limits, .short_rows = count_short_rows(runner)};
    search.piles = xcalloc((size_t)max_int(limits->most, SMALL_PILES) + 1, sizeof *search.piles);
    SearchResult *result = &search.result;
    const Failure *failure = &result->failure;

    bool goes_on = first.count == 0 || try_row(&search, &first);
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
    } else if (failure->verdict == VERDICT_WRONG || failure->verdict == VERDICT_CRASH) {
        shrink(&search);
        if (failure->verdict == VERDICT_WRONG) {
            result->pieces_are_right = pieces_are_right(&search);
            result->mistake = diagnosis_likely_mistake(&result->diagnosis);
        }
    }
    free(search.piles);
    return *result;
}
