#include <stdlib.h>

#include "solve/methods.h"
#include "solve/table.h"
#include "support/oracle.h"
#include "support/suite.h"

static void check_method(Method method, const Row *row) {
    char moves[ORACLE_LIMIT + 1] = "";
    Solution solution = {.row = row, .moves = moves};
    int64_t copy[ORACLE_LIMIT];
    memcpy(copy, row->piles, (size_t)row->count * sizeof *copy);
    Solution bare = {.row = &(Row){copy, row->count}, .scratch = copy};
    method_solve(method, &solution);
    method_solve(method, &bare);
    REQUIRE(solution.margin == oracle_margin(row, row_span(row)) && bare.margin == solution.margin,
            "%s on %s", METHOD_NAMES[method], SPELL(row));
    REQUIRE((int)strlen(moves) == (method == METHOD_ROLLING ? 0 : row->count), "%s", moves);
    Span span = row_span(row);
    for (const char *move = moves; *move; span = span_after(span, (End)*move++))
        REQUIRE(oracle_loss(row, span, (End)*move) == 0, "%s plays %s on %s", METHOD_NAMES[method],
                moves, SPELL(row));
}

TEST_EACH(each_method_agrees_with_brute_force, METHOD_AUTO + 1) {
    int64_t piles[12];
    for (Row row = {piles, 0};
         oracle_next_row(piles, &row.count, _i == METHOD_LINEAR ? 8 : 6, 0, 3);)
        check_method((Method)_i, &row);
    Rng rng = {4};
    for (int pass = 0; pass < 1500; pass++) {
        const Row row = oracle_random_row(&rng, piles, 12);
        check_method((Method)_i, &row);
    }
}

TEST(methods_agree_on_rows_too_long_for_brute_force) {
    enum { MOST = 250 };
    Rng rng = {5};
    for (int pass = 0; pass < 200; pass++) {
        int64_t piles[MOST];
        const Row row = oracle_random_row(&rng, piles, MOST);
        Table table;
        ck_assert(table_init(&table, &GAME_CLASSIC, &row, NULL));
        for (Method method = METHOD_MEMO; method <= METHOD_AUTO; method++) {
            char moves[MOST + 1] = "";
            Solution solution = {.row = &row, .moves = moves};
            Span span = row_span(&row);
            method_solve(method, &solution);
            REQUIRE(solution.margin == table_margin(&table, span), "%s, round %d",
                    METHOD_NAMES[method], pass);
            for (const char *move = moves; *move; span = span_after(span, (End)*move++))
                REQUIRE(table_loss(&table, span, (End)*move) == 0, "%s, round %d",
                        METHOD_NAMES[method], pass);
        }
        table_free(&table);
    }
}
