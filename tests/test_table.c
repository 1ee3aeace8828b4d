#include "solve/view.h"
#include "support/oracle.h"
#include "support/suite.h"

static void check_span(const Table *table, Span span) {
    const Row *row = &table->row;
    REQUIRE(table_margin(table, span) == oracle_margin(row, span) &&
                table_total(table, span) == oracle_total(row, span) &&
                table_loss(table, span, END_RIGHT) == oracle_loss(row, span, END_RIGHT) &&
                (table_best(table, span) == END_LEFT) == (oracle_loss(row, span, END_LEFT) == 0),
            "cell %d,%d of %s", span.i, span.j, SPELL(row));
}

TEST(table_agrees_with_brute_force_on_every_small_row) {
    int64_t piles[7];
    int rows = 0;
    for (Row row = {piles, 0}; oracle_next_row(piles, &row.count, 7, -1, 2); rows++) {
        Table table;
        REQUIRE(table_init(&table, &GAME_CLASSIC, &row, NULL), "no memory");
        check_span(&table, row_span(&row));
        table_free(&table);
    }
    ck_assert_int_eq(rows, 4 + 16 + 64 + 256 + 1024 + 4096 + 16384);
}

TEST(every_cell_agrees_with_brute_force_on_random_rows) {
    Rng rng = {1};
    for (int pass = 0; pass < 400; pass++) {
        int64_t piles[12];
        const Row row = oracle_random_row(&rng, piles, 12);
        Table table;
        ck_assert(table_init(&table, &GAME_CLASSIC, &row, NULL));
        for (int i = 0; i < row.count; i++)
            for (int j = i; j < row.count; j++)
                check_span(&table, (Span){i, j});
        table_free(&table);
    }
}

TEST(views_show_pairs_and_every_other_diagonal) {
    Table table;
    ck_assert(table_init(&table, &GAME_CLASSIC, ROW(5, 3, 7, 1), NULL));
    ASSERT_HAS(view_cell_text(view_cell(&table, VIEW_PAIRS, (Span){0, 2})).s, "10,5");
    ASSERT_HAS(view_cell_text(view_cell(&table, VIEW_PAIRS, (Span){1, 3})).s, "4,7");
    ck_assert_int_eq(view_cell(&table, VIEW_TWO_PLY, (Span){0, 3}).value, 12);
    ck_assert_int_eq(view_cell(&table, VIEW_TWO_PLY, (Span){0, 2}).kind, CELL_NONE);
    table_free(&table);
}
