/* The table of judges, with the limits from their problem statements. A new judge is a new entry.
 */
#include "check/judge.h"

#include "game/strategy.h"
#include "solve/methods.h"

static const char *const ALICE_AND_BOB[] = {
    [SEAT_FIRST] = "Alice", [SEAT_SECOND] = "Bob", [SEAT_NEITHER] = "Tie"};

/* The limits are the fewest and most piles, and then the lowest and highest pile. */
// clang-format off
const Judge JUDGES[] = {
    {"877", "LeetCode 877", {"stoneGame"}, {.meaning = MEANING_WINS},
     {2, 500, 1, 500, .even_count = true, .odd_total = true}},
    {"486", "LeetCode 486", {"predictTheWinner"}, {MEANING_WINS, .tie_wins = true},
     {1, 20, 0, 10000000, .untied = false}},
    {"lintcode", "LintCode", {"firstWillWin"}, {.meaning = MEANING_WINS},
     {1, 500, 1, 500, .untied = true}},
    {"gfg", "GeeksforGeeks", {"maximumAmount", "countMaximum", "optimalStrategyOfGame"},
     {.meaning = MEANING_FIRST}, {2, 1000, 1, 1000000, .even_count = true}},
    {"cses", "CSES", {NULL}, {.meaning = MEANING_FIRST},
     {1, 5000, -1000000000, 1000000000, .untied = false}},
    {"atcoder", "AtCoder", {NULL}, {.meaning = MEANING_MARGIN},
     {1, 3000, 1, 1000000000, .untied = false}},
    {"1140", "LeetCode 1140", {"stoneGameII", "stoneGame2"}, {MEANING_FIRST, .rules = RULES_II},
     {1, 100, 1, 10000, .untied = false}},
    {"1406", "LeetCode 1406", {"stoneGameIII", "stoneGame3"},
     {MEANING_WINNER, .rules = RULES_III, .winners = ALICE_AND_BOB},
     {1, 50000, -1000, 1000, .untied = false}},
    {"1690", "LeetCode 1690", {"stoneGameVII", "stoneGame7"}, {MEANING_MARGIN, .rules = RULES_VII},
     {2, 1000, 1, 1000, .untied = false}},
    {0},
};
// clang-format on

bool judge_read(const char *name, const Judge **judge, Text *error) {
    const char *names[COUNT_OF(JUDGES)];
    for (int k = 0; k < COUNT_OF(JUDGES); k++)
        names[k] = JUDGES[k].name;

    int index = 0;
    if (!choice_read(names, name, &index, error))
        return false;
    *judge = &JUDGES[index];
    return true;
}

const Judge *judge_named(const char *name) {
    const Judge *judge = JUDGES;
    while (judge->name && strcmp(judge->name, name) != 0)
        judge++;
    return judge;
}

Totals judge_solve(Rules rules, const Row *row) {
    if (rules_are_classic(rules))
        return totals_of_margin(row_sum(row), solve_margin(row));

    Table table;
    need_memory(table_init(&table, rules_variant(rules), row, NULL));
    const Totals totals = strategy_best_totals(&table);
    table_free(&table);
    return totals;
}

bool judge_allows(const RowLimits *limits, const Row *row) {
    if (row->count < limits->fewest || row->count > limits->most ||
        (limits->even_count && row->count % 2))
        return false;
    for (int k = 0; k < row->count; k++)
        if (row->piles[k] < limits->low || row->piles[k] > limits->high)
            return false;
    if (limits->odd_total && row_sum(row) % 2 == 0)
        return false;

    return !limits->untied || solve_margin(row) != 0;
}
