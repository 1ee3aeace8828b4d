/* Stone Game II, III and VII, against brute force and through the commands. */
#include <stdlib.h>

#include "coach/review.h"
#include "solve/view.h"
#include "store/record.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "support/suite.h"

enum { SIBLINGS = GAME_COUNT - 1, MOST = 11 };

static Rules sibling(int index) {
    return rules_of_game(index + 1);
}

static int64_t value_by_force(Rules rules, Row left, int m, int move) {
    const int64_t points = oracle_move(rules, &left, &m, move);
    return points - oracle_lead(rules, &left, m);
}

/* Plays at random, and holds each position, move and score against the oracle's. */
static void play_and_compare(Game *game, Rng *rng) {
    Round *round = &game->round;
    const Rules rules = round->rules;
    Row left = round->row;
    int m = 1;
    int64_t scores[2] = {0, 0};

    for (int made = 0; left.count > 0; made++) {
        const Position position = round_position(round);
        const State *state = &position.state;
        const int count = oracle_count_moves(rules, &left, m);
        const int64_t margin = oracle_lead(rules, &left, m);
        REQUIRE(state_count_moves(state) == count && !round_is_over(round), "%s", SPELL(&left));
        REQUIRE(view_cell(&round->table, VIEW_MARGIN, round_cell(round)).value == margin, "%s",
                SPELL(&left));

        int first_best = 0;
        for (int move = count; move >= 1; move--) {
            const int64_t value = value_by_force(rules, left, m, move);
            REQUIRE(review_judge(round, position, state_move(state, move - 1)).loss ==
                        margin - value,
                    "%s", SPELL(&left));
            first_best = value == margin ? move : first_best;
        }
        REQUIRE(move_equal(strategy_choose(STRATEGY_PERFECT, &round->table, state, 0),
                           state_move(state, first_best - 1)),
                "%s", SPELL(&left));

        const int move = (int)rng_between(rng, 1, count);
        round_take(round, state_move(state, move - 1));
        scores[made % 2] += oracle_move(rules, &left, &m, move);
    }

    const Position end = round_position(round);
    REQUIRE(round_is_over(round) && end.scores[0] == scores[0] && end.scores[1] == scores[1], "%s",
            SPELL(&round->row));
}

static void undo_and_reload(Game *game, Rng *rng) {
    for (int64_t undone = rng_between(rng, 0, 2); undone > 0 && game_can_undo(game); undone--)
        game_undo(game);

    char *text = record_write(&(Record){.game = *game});
    Record read;
    Text error;
    REQUIRE(record_read(text, strlen(text), &read, &error), "%s", error.s);
    const Round *round = &read.game.round;
    REQUIRE(round->rules == game->round.rules && round->made == game->round.made &&
                strcmp(round->moves, game->round.moves) == 0,
            "%s", game->round.moves);
    record_free(&read);
    free(text);
}

TEST_EACH(random_games_agree_with_brute_force_and_come_back_from_their_records, SIBLINGS) {
    Rng rng = {15};
    for (int pass = 0; pass < 500; pass++) {
        int64_t piles[MOST];
        const Row row = oracle_random_row(&rng, piles, MOST);
        Game game;
        Text error;
        ck_assert(game_init(&game, &(Setup){MODE_HOTSEAT, .rules = sibling(_i)}, &row, &error));
        play_and_compare(&game, &rng);
        undo_and_reload(&game, &rng);
        game_free(&game);
    }
}

static void mark_reached(bool reached[][MOST + 1], int count, int i, int m) {
    reached[m][i] = true;
    for (int x = 1; x <= 2 * m && i + x < count; x++)
        mark_reached(reached, count, i + x, max_int(m, x));
}

TEST(the_table_of_ii_has_just_the_cells_that_a_game_can_reach) {
    const int64_t piles[MOST] = {3, -1, 4, 1, -5, 9, 2, 6, -5, 3, 5};
    for (int count = 1; count <= MOST; count++) {
        bool reached[MOST + 1][MOST + 1] = {0};
        Table table;
        mark_reached(reached, count, 0, 1);
        ck_assert(table_init(&table, &GAME_II, &(Row){piles, count}, NULL));

        for (int m = 1; m <= MOST; m++) {
            for (int i = 0; i < count; i++) {
                const Cell cell = view_cell(&table, VIEW_MARGIN, (Span){m - 1, i});
                ck_assert_int_eq(cell.kind == CELL_NUMBER, reached[m][i]);
                ck_assert(!reached[m][i] ||
                          cell.value == oracle_lead(RULES_II, &(Row){piles + i, count - i}, m));
            }
        }
        table_free(&table);
    }
}

/* After the habits of taking 1, 2 and all that may be taken. */
enum { ALWAYS_MOST = 99, GREEDY, LOOKAHEAD, TWO_OR_ALL };

static int64_t liking(Rules rules, Row left, int m, int move, int habit) {
    if (habit == TWO_OR_ALL)
        return move == left.count ? 1 : -abs(move - 2);
    if (habit <= ALWAYS_MOST)
        return -abs(move - habit);

    const int64_t points = oracle_move(rules, &left, &m, move);
    int64_t reply = 0;
    for (int k = 1; habit == LOOKAHEAD && k <= oracle_count_moves(rules, &left, m); k++)
        reply = k == 1 ? left.piles[0] : max_i64(reply, liking(rules, left, m, k, GREEDY));
    return points - reply;
}

static bool habit_wins(Rules rules, Row left, Seat seat, int habit) {
    int64_t lead = 0;
    for (int m = 1, made = 0; left.count > 0; made++) {
        const bool own = made % 2 == (int)seat;
        int best = 1;
        int64_t most = INT64_MIN;
        for (int move = 1; move <= oracle_count_moves(rules, &left, m); move++) {
            const int64_t value =
                own ? liking(rules, left, m, move, habit) : value_by_force(rules, left, m, move);
            best = value > most ? move : best;
            most = max_i64(most, value);
        }
        lead += (own ? 1 : -1) * oracle_move(rules, &left, &m, best);
    }
    return lead > 0;
}

TEST_EACH(dealt_rows_meet_their_level_from_either_seat, 2 * LEVELS_WITH_COUNTS) {
    const Rules rules = _i % 2 ? RULES_II : RULES_III;
    const Level level = (Level)(_i / 2);
    for (uint64_t seed = 0; seed < 8; seed++) {
        const Seat seat = (Seat)(seed % 2);
        Row dealt;
        Text error;
        ck_assert_msg(dealer_deal(&(Deal){level, .for_seat = seat}, rules, seed, &dealt, &error),
                      "%s", error.s);
        const Row row = dealt;

        ck_assert_int_eq(row.count, 8 + 4 * (int)level);
        ck_assert_int_gt(seat_lead(seat, oracle_lead(rules, &row, 1)), 0);
        ck_assert(!habit_wins(rules, row, seat, GREEDY));
        ck_assert_int_eq(habit_wins(rules, row, seat, LOOKAHEAD), level == LEVEL_EASY);
        if (level == LEVEL_HARD)
            ck_assert(!habit_wins(rules, row, seat, 1) && !habit_wins(rules, row, seat, 2) &&
                      !habit_wins(rules, row, seat, ALWAYS_MOST) &&
                      !habit_wins(rules, row, seat, TWO_OR_ALL));
        row_free(&dealt);
    }
}

TEST(the_commands_answer_in_each_game) {
    static const char *const cases[][2] = {
        {"solve --game iii 1 -1 2 1 3 --json",
         "{\"game\":\"iii\",\"piles\":[1,-1,2,1,3],\"margin\":2,\"first\":4,\"second\":2,"
         "\"winner\":\"first\",\"takes\":[1,3,1]}\n"},
        {"solve --game ii 1 2 1 3 --print moves", "1 2 1\n"},
        {"solve --game vii 6 7 1 3 --print totals", "14 4\n"},
        {"solve --game vii 6 7 1 3 --json", "\"moves\":\"LLLL\"}"},
        {"solve --game iii 1 -1 2 1 3 --players greedy,perfect --print totals", "2 4\n"},
        {"solve --game ii 1 2 1 3", "2 piles (1 + 2 = 3): margin -1, a loss of 2\n"},
        {"solve --game classic 3 9 1 2 --json", "{\"piles\":[3,9,1,2],"},
        {"table --game iii 1 -1 2 1 3 --format csv", "\nD[i],2,-1,6,4,3\n"},
        {"table --game ii 2 7 9 4 4 --format csv", "\nM=1,-6,8,9,8,4\nM=2,,,17,8,4\n"},
        {"deal --game iii --seed 1", "15 5 1 15 20 -17 13 -8\n"},
        {"deal --game ii --level hard --seed 2", "4 12 5 13 18 9 18 4 4 13 17 17 1 17 1 2\n"},
        {"deal --game vii --seed 2", "11 7 12 17 10 20 3 16 20 13\n"},
        {"worksheet --game ii --count 1 --seed 1 --key", "(piles at each turn)"},
        {"worksheet --game vii --count 1 --seed 1 --json", "\"game\":\"vii\""},
        {"demo --game iii 1 -1 2 1 3", "Lee takes 3 piles (-1 + 2 + 1 = 2)."},
        {"learn ii --quiz --seed 1 <answers", "\nCorrect.\n"},
        {"learn ii --quiz --seed 1 <answers", "\nNot quite.\n"},
        {"learn class --lessons table,iii", "where the piles begin. On 3 -1 7 8 9 -7"},
        {"learn --game vii", "Stone Game VII\n"},
    };
    shell_output("printf '1\\n6\\n' >answers");
    for (int k = 0; k < COUNT_OF(cases); k++)
        ASSERT_HAS(shell_output(text_format("stonegame %s", cases[k][0]).s), cases[k][1]);
}

TEST(what_only_the_classic_game_has_is_refused_in_a_sentence) {
    static const char *const lines[] = {"solve 1 2 --method linear",
                                        "solve 1 2 --rules 486",
                                        "solve 1 2 --players parity,greedy",
                                        "table 1 2 --view pairs",
                                        "tree 1 2",
                                        "puzzle",
                                        "puzzle --run",
                                        "deal --level expert",
                                        "play --level master",
                                        "play --opponent parity",
                                        "worksheet --count 1 --view two-ply"};
    for (int k = 0; k < COUNT_OF(lines); k++)
        shell_refused(text_format("stonegame %s --game iii", lines[k]).s, 2,
                      "Only the classic game has");
    shell_refused("stonegame deal --game vii --level easy", 2, "no levels");
    shell_refused("stonegame learn table --game ii", 2, "stonegame learn ii");
    shell_refused("seq 1001 | stonegame solve --game ii", 2, "up to 1,000 piles");
    shell_refused("seq 5001 | stonegame solve --game vii", 2, "up to 5,000 piles");
    shell_refused("stonegame play --game ii $(seq 1001)", 2, "is 1,000");

    const char *told = shell_output("echo colours | stonegame play --game ii");
    ASSERT_HAS(told, "has colours and fusing");
}

TEST(what_is_only_remembered_gives_way_to_the_game_and_the_game_is_not_remembered) {
    shell_output("printf 'menu\\nset level master\\nset opponent parity\\nset game ii\\n' | "
                 "stonegame --plain");
    ASSERT_HAS(shell_output("stonegame play --game iii"), "(lookahead) - III - hard");
    ASSERT_HAS(shell_output("stonegame play"), "(parity) - master");
}

TEST(a_game_in_plain_mode_is_warned_saved_resumed_reviewed_and_counted) {
    const char *told = shell_output("printf 'take 4\\ntake x\\nhint\\ntake 3\\n2\\ntake 1\\n' | "
                                    "stonegame play --game iii 1 -1 2 1 3 --warn");
    ASSERT_HAS(told, "quit.\nFrom 1 to 3 piles can be taken now.\nType take and a count");
    ASSERT_HAS(told, "take 1: +2 best   take 2: -6 loses   take 3: -2 loses");
    ASSERT_HAS(told, "Careful: taking 2 piles (1 - 1 = 0) throws away the win; you lose by 6.");
    ASSERT_HAS(told, "You took 1 pile (1).");

    ASSERT_HAS(shell_output("printf 'undo\\ntake 3\\ntake 3\\n' | stonegame resume"),
               "The computer wins, 4 to 2.");
    ASSERT_HAS(shell_output("stonegame review --json"),
               "{\"game\":\"iii\",\"piles\":[1,-1,2,1,3],\"takes\":[3,2],\"first\":2,\"second\":4,"
               "\"par\":2,\"losses\":[4,0],\"finished\":true,\"reasons\":[\"table\",null]}");
    ASSERT_HAS(shell_output("stonegame stats --json"),
               "\"iii\":{\"games\":1,\"wins\":0,\"draws\":0,\"losses\":1,");
    ASSERT_HAS(shell_output("stonegame stats"), "\nIII             1     0");
}

TEST(a_hint_lists_every_move_however_many_there_are) {
    ASSERT_HAS(
        shell_output(
            "printf '%s\\n' 2 4 8 16 32 64 128 hint | stonegame hotseat --game ii $(seq 600)"),
        "   256: ");
}

TEST(a_win_in_a_sibling_game_is_no_star_on_the_path) {
    ASSERT_HAS(shell_output("stonegame solve --game ii $(stonegame deal --game ii --piles 6 --seed "
                            "1) --print moves | "
                            "xargs -n2 | cut -c1 | stonegame play --game ii --piles 6 --seed 1"),
               "You win");
    ASSERT_HAS(shell_output("stonegame stats --json"), "\"path\":{\"easy\":0,");
}

TEST(two_people_bid_play_a_match_and_a_return_leg) {
    ASSERT_HAS(shell_output("printf 'bid 10\\nfirst\\nl\\nl\\nl\\nl\\npar\\n' | stonegame hotseat "
                            "--game vii 6 7 1 3 --bid"),
               "The fair price is 10. At 10, with best play: a draw.");
    shell_output("printf '2\\n2\\nreturn\\n1\\n' | stonegame hotseat --game ii 1 2 1 3");
    ASSERT_HAS(shell_output("printf '2\\n1\\n' | stonegame resume"),
               "Over both legs Player 2 wins, 8 to 6.");

    shell_output("cp \"$PROJECT\"/tests/samples/record-2-sibling.txt g");
    ASSERT_HAS(shell_output("printf 'redo\\ntake 2\\n' | stonegame resume g"),
               "Ann wins the match, 2 to 0!");
    ASSERT_HAS(shell_output("stonegame review g --json"), "\"piles\":[1,2,1,3],\"takes\":[1,2,1],");
}

TEST(a_record_that_breaks_its_game_is_refused_with_the_cause) {
    static const char *const cases[][2] = {
        {"s/moves: 2 3/moves: 3/", "not allowed"},
        {"s/moves: 2 3/moves: 0/", "not allowed"},
        {"s/moves: 2 3/moves: LL/", "count of piles"},
        {"s/1,2,1/1,2/", "earlier"},
        {"s/seed: 7/rules: 877/", "Only the classic"},
        {"s/game: ii/game: iv/", "classic, ii, iii, vii"},
        {"s/record 2/record 1/", "does not belong"},
        {"s/mode: hotseat/mode: puzzle/", "game:"},
    };
    for (int k = 0; k < COUNT_OF(cases); k++)
        shell_refused(
            text_format(
                "sed '%s' \"$PROJECT\"/tests/samples/record-2-sibling.txt >g; stonegame review g",
                cases[k][0])
                .s,
            2, cases[k][1]);
}
