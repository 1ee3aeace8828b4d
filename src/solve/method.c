#include "solve/method.h"

#include "base/lang.h"
#include "solve/table.h"

const char *const METHOD_NAMES[] = {"recursion", "memo",   "table", "pairs", "two-ply",
                                    "rolling",   "linear", "auto",  NULL};

/* Up to here `auto` uses the table, so that its line is the one that the demo plays. */
enum { AUTO_TABLE_LIMIT = 100 };

/* These two are limited by time rather than memory. */
enum { RECURSION_LIMIT = 28, ROLLING_LIMIT = 100000 };

static bool solve_auto(Solution *solution) {
    return solution->row->count <= AUTO_TABLE_LIMIT ? solve_table(solution)
                                                    : solve_linear(solution);
}

/* Each method, and the most piles that it takes. */
static const struct {
    bool (*solve)(Solution *solution);
    int limit;
} METHODS[] = {
    [METHOD_RECURSION] = {solve_recursion, RECURSION_LIMIT},
    [METHOD_MEMO] = {solve_memo, TABLE_LIMIT},
    [METHOD_TABLE] = {solve_table, TABLE_LIMIT},
    [METHOD_PAIRS] = {solve_pairs, TABLE_LIMIT},
    [METHOD_TWO_PLY] = {solve_two_ply, TABLE_LIMIT},
    [METHOD_ROLLING] = {solve_rolling, ROLLING_LIMIT},
    [METHOD_LINEAR] = {solve_linear, ROW_LIMIT},
    [METHOD_AUTO] = {solve_auto, ROW_LIMIT},
};

bool method_allows(Method method, int count, Text *error) {
    const int limit = METHODS[method].limit;
    if (count <= limit)
        return true;

    const Method able = count <= TABLE_LIMIT ? METHOD_TABLE : METHOD_LINEAR;
    return text_fail(error,
                     _("The %s method takes up to %s piles, and this row has %d. Use --method %s."),
                     METHOD_NAMES[method], text_grouped(limit).s, count, METHOD_NAMES[able]);
}

bool method_solve(Method method, Solution *solution) {
    return METHODS[method].solve(solution);
}
