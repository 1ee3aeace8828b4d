#include "game/dealer.h"
#include "game/strategy.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "support/suite.h"

/* The final lead of a strategy in `seat`, against brute force. */
static int64_t lead_of(const Row *row, Seat seat, Strategy strategy) {
    int64_t lead = 0;
    Span span = row_span(row);
    for (int move = 0; move < row->count; move++) {
        const bool own = move % 2 == (int)seat;
        const End best = oracle_loss(row, span, END_LEFT) == 0 ? END_LEFT : END_RIGHT;
        const State state = {&GAME_CLASSIC, *row, span, .reach = 1};
        const End end = own ? strategy_choose(strategy, NULL, &state, 0).end : best;
        lead += own ? row_end(row, span, end) : -row_end(row, span, end);
        span = span_after(span, end);
    }
    return lead;
}

static void check_row(const Deal *deal, Rules rules, const Row *row) {
    static const int counts[] = {6, 10, 12};
    const bool even_only = rules == RULES_877;
    const int64_t margin = oracle_margin(row, row_span(row));
    const Seat winner = margin > 0 ? SEAT_FIRST : SEAT_SECOND;
    Text error;
    ck_assert(rules_allow(rules, row, &error));
    ck_assert_int_eq(row->count,
                     counts[deal->level] + (deal->for_seat != SEAT_FIRST && !even_only));
    for (int k = 0; k < row->count; k++)
        REQUIRE(row->piles[k] >= 1 && row->piles[k] <= 20, "%s", SPELL(row));
    ck_assert(margin != 0 &&
              (even_only || deal->for_seat == SEAT_NEITHER || winner == deal->for_seat));
    ck_assert_int_le(lead_of(row, winner, STRATEGY_GREEDY), 0);
    ck_assert((lead_of(row, winner, STRATEGY_LOOKAHEAD) > 0) == (deal->level == LEVEL_EASY));
    if (deal->level == LEVEL_HARD)
        ck_assert_int_lt(lead_of(row, winner, STRATEGY_PARITY), even_only ? margin : 1);
}

TEST_EACH(every_level_meets_its_condition, 3) {
    for (int pass = 0; pass < 9 * 6; pass++) {
        const Deal deal = {.level = (Level)_i, .for_seat = (Seat)(pass / 3 % 3)};
        const Rules rules = (Rules)(pass % 3);
        Row row;
        Text error;
        ck_assert_msg(dealer_deal(&deal, rules, (uint64_t)pass, &row, &error), "%s", error.s);
        check_row(&deal, rules, &(Row){row.piles, row.count});
        row_free(&row);
    }
}

/* These rows are a promise to users: never change them. */
TEST(seeds_give_the_same_rows_in_every_release) {
    ck_assert_uint_eq(rng_next(&(Rng){0}), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_str_eq(shell_output("stonegame deal --seed 1 --count 2"),
                     "20 19 13 18 9 9\n17 1 4 12 5 13\n");
    ck_assert_str_eq(shell_output("stonegame deal --seed 1 --level medium --seat second"),
                     "5 3 10 14 13 17 5 13 16 12 7\n");
    ck_assert_str_eq(shell_output("stonegame deal --seed 1 --level hard"),
                     "1 2 9 7 20 11 14 17 3 6 15 19\n");
    ck_assert_str_eq(shell_output("stonegame deal --seed 1 --level hard --rules 877"),
                     "20 19 13 18 9 9 12 20 4 13 19 7\n");
    ck_assert_str_eq(shell_output("stonegame deal --seed 1 --range -9..9 --piles 5"),
                     "0 -1 5 4 5\n");
    ck_assert_str_eq(shell_output("stonegame deal --seed 1 --seat choose"), "5 7 6 1 19 12 8\n");
}

TEST(impossible_requests_end_with_the_reason) {
    shell_refused("stonegame deal --level hard --piles 4", 2, "tries");
    shell_refused("stonegame deal --level hard --piles 101", 2, "up to 100");
    shell_refused("stonegame deal --rules 877 --piles 5", 2, "even");
    shell_refused("stonegame deal --rules 877 --range 0..3", 2, "positive");
    shell_refused("stonegame deal --rules 877 --range 2..2", 2, "odd total");
    shell_refused("stonegame deal --rules 486 --range -1..3", 2, "negative");
    shell_refused("stonegame deal --range 9..1", 2, "low end first");
    ASSERT_HAS(shell_run("stonegame deal --seat second --piles 6").err, "dealt for the first");
}
