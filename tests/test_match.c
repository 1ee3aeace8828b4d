#include "game/game.h"
#include "support/oracle.h"
#include "support/suite.h"

/* Tries every sequence of human replies, and returns the computer's worst final lead. */
static int64_t worst_lead(Game *game) {
    Round *round = &game->round;
    if (round_is_over(round)) {
        const Position end = round_position(round);
        return position_lead(&end, seat_other(game->seat));
    }
    if (game_awaits_computer(game)) {
        game_play_computer(game);
        return worst_lead(game);
    }

    const int made = round->made;
    round_take(round, move_of_end(END_LEFT));
    const int64_t left = worst_lead(game);
    round_truncate(round, made);
    round_take(round, move_of_end(END_RIGHT));
    return min_i64(left, worst_lead(game));
}

TEST(perfect_never_ends_below_par) {
    Rng rng = {2};
    for (int pass = 0; pass < 600; pass++) {
        int64_t piles[12];
        const Row row = oracle_random_row(&rng, piles, 12);
        const Seat computer = (Seat)(pass % 2);
        Game game;
        Text error;
        ck_assert(game_init(&game, &(Setup){.deal.for_seat = seat_other(computer)}, &row, &error));
        ck_assert(round_solve(&game.round, &error));
        REQUIRE(worst_lead(&game) == seat_lead(computer, oracle_margin(&row, row_span(&row))), "%s",
                SPELL(&row));
        game_free(&game);
    }
}

TEST(a_game_within_a_row_shares_its_table_and_outlives_it) {
    const Row *row = ROW(4, 11, 17, 5, 3, 20, 13);
    Round whole;
    Game part;
    Text error;
    ck_assert(round_init(&whole, row, RULES_STANDARD, &error));
    part = game_within(&(Setup){0}, &whole.table, (Span){2, 5});
    ck_assert_ptr_eq(part.round.table.memory, whole.table.memory);

    round_free(&whole);
    for (int i = 0; i < 4; i++)
        for (int j = i; j < 4; j++)
            ck_assert_int_eq(table_margin(&part.round.table, (Span){i, j}),
                             oracle_margin(row, (Span){i + 2, j + 2}));
    game_free(&part);
}

static End choice(Strategy strategy, const Row *row) {
    const State start = state_start(&GAME_CLASSIC, row);
    return strategy_choose(strategy, NULL, &start, 0).end;
}

TEST(strategies_follow_their_definitions) {
    ck_assert_int_eq(choice(STRATEGY_GREEDY, ROW(3, 9, 1, 4)), END_RIGHT);
    ck_assert_int_eq(choice(STRATEGY_LOOKAHEAD, ROW(3, 9, 1, 2)), END_RIGHT);
    ck_assert_int_eq(choice(STRATEGY_LOOKAHEAD, ROW(98, 100, 99, 2)), END_LEFT);
    ck_assert_int_eq(choice(STRATEGY_PARITY, ROW(9, 9, 1, 2)), END_RIGHT);
    ck_assert_int_eq(choice(STRATEGY_PARITY, ROW(3, 9, 0, 1, 2)), END_RIGHT);
    for (Strategy strategy = STRATEGY_GREEDY; strategy <= STRATEGY_PARITY; strategy++)
        ck_assert_int_eq(choice(strategy, ROW(4, 4, 4, 4)), END_LEFT);
}

TEST(rules_name_what_is_broken) {
    Text error;
    ck_assert(rules_allow(RULES_877, ROW(5, 3, 4, 5), &error));
    ck_assert(!rules_allow(RULES_877, ROW(1, 5, 3), &error) && strstr(error.s, "even count"));
    ck_assert(!rules_allow(RULES_877, ROW(0, 5), &error) && strstr(error.s, "positive"));
    ck_assert(!rules_allow(RULES_877, ROW(1, 5), &error) && strstr(error.s, "odd total"));
    ck_assert(!rules_allow(RULES_486, ROW(1, -5), &error) && strstr(error.s, "negative"));
    ck_assert_int_eq(rules_winner(RULES_486, 0), SEAT_FIRST);
    ck_assert_int_eq(rules_winner(RULES_STANDARD, 0), SEAT_NEITHER);
}

TEST_EACH(undo_and_redo_stop_at_the_humans_turn, 2) {
    const Setup setup = {.opponent = STRATEGY_RANDOM, .deal.for_seat = (Seat)_i, .seed = 7};
    Game game;
    Text error;
    ck_assert(game_init(&game, &setup, ROW(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11), &error));
    Round *round = &game.round;
    ck_assert(round_solve(round, &error));
    Text played = {""};
    for (int pass = 0; pass < 2; pass++) {
        while (!round_is_over(round)) {
            if (game_awaits_computer(&game))
                game_play_computer(&game);
            else
                round_take(round, move_of_end(END_RIGHT));
            ck_assert(!game_can_redo(&game));
        }
        if (pass == 1) /* the same moves draw the same random replies */
            ck_assert_str_eq(round->moves, played.s);
        played = text_of(round->moves);
        while (game_can_undo(&game)) {
            game_undo(&game);
            ck_assert(game_awaits_human(&game));
        }
        ck_assert_int_eq(round->made, _i);
    }
    while (game_can_redo(&game)) {
        game_redo(&game);
        ck_assert(!game_awaits_computer(&game));
    }
    ck_assert(round_is_over(round));
    ck_assert_str_eq(round->moves, played.s);
    game_free(&game);
}

TEST(names_are_limited_and_made_safe) {
    Name names[2];
    Text error;
    ck_assert(game_read_names(" 小明 ，\033[2J%s", names, &error));
    ck_assert_str_eq(names[0].s, "小明");
    ck_assert_str_eq(names[1].s, "?[2J%s");
    ck_assert(!game_read_names("Ann", names, &error) && !game_read_names("Ann,Ann", names, &error));
    ck_assert(game_read_names("a,12345678901234567890123456789012", names, &error));
    ck_assert(!game_read_names("a,123456789012345678901234567890123", names, &error));
}
