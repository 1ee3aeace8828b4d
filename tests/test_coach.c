#include "base/date.h"
#include "coach/puzzle.h"
#include "coach/stats.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "support/suite.h"

TEST(losses_and_accuracy_agree_with_brute_force) {
    Rng rng = {9};
    for (int round = 0; round < 300; round++) {
        int64_t piles[10];
        const Row row = oracle_random_row(&rng, piles, 10);
        Match match;
        Text error;
        ck_assert(match_init(&match, &row, RULES_STANDARD, &error));
        Accuracy expected = {0};
        int mistakes = 0;
        for (Judgement judgement = {.move = -1}; !match_is_over(&match);) {
            const Span span = match_position(&match).span;
            const End end = rng_between(&rng, 0, 1) ? END_LEFT : END_RIGHT;
            const int64_t loss = oracle_loss(&row, span, end);
            const bool counts =
                match.made % 2 == 0 && loss != oracle_loss(&row, span, end_other(end));
            match_take(&match, end);
            REQUIRE(review_next(&match, &judgement) && judgement.loss == loss, "%s", SPELL(&row));
            expected.choices += counts;
            expected.best += counts && loss == 0;
            mistakes += loss > 0;
        }
        const Accuracy accuracy = review_accuracy(&match, SEAT_FIRST);
        ck_assert(accuracy.choices == expected.choices && accuracy.best == expected.best);
        ck_assert_int_eq(review_mistake_count(&match), mistakes);
        match_free(&match);
    }
}

/* Answers by brute force, or does the opposite. */
static PuzzleState attempt(Game *game, bool well) {
    const Row *row = &game->match.row;
    if (game_awaits_seat(game))
        game_sit(game, (oracle_margin(row, row_span(row)) > 0) == well ? SEAT_FIRST : SEAT_SECOND);
    while (puzzle_state(game) == PUZZLE_OPEN) {
        const bool left_is_best =
            oracle_loss(row, match_position(&game->match).span, END_LEFT) == 0;
        if (game_awaits_computer(game))
            match_play_computer(&game->match);
        else
            match_take(&game->match, left_is_best == well ? END_LEFT : END_RIGHT);
    }
    return puzzle_state(game);
}

TEST(every_puzzle_can_be_solved_and_missed) {
    for (int round = 0; round < 6 * 21; round++) {
        Game game;
        Text error;
        Notes notes = {0};
        ck_assert_msg(puzzle_make(&game, 1 + round % 21, (uint64_t)round, &error), "%d: %s", round,
                      error.s);
        ck_assert_int_eq(attempt(&game, true), PUZZLE_SOLVED);
        puzzle_restart(&game);
        if (attempt(&game, false) == PUZZLE_MISSED) {
            puzzle_notes(&game, &notes);
            ck_assert_int_eq(notes.count, 3);
        } else {
            ck_assert_int_eq(game.puzzle.kind, PUZZLE_WIN); /* a worse move may still win */
        }
        game_free(&game);
    }
}

static void fail_on_damage(void *context, const Text *fault) {
    (void)context;
    ck_abort_msg("%s", fault->s);
}

static const Listener STRICT = {fail_on_damage, NULL};

static void try_puzzle(int day, bool well) {
    Saved saved;
    Text error;
    ck_assert(ladder_next(&saved, day, 1, STRICT, &error));
    attempt(&saved.game, well);
    ck_assert(saved_save(&saved, &error));
    game_free(&saved.game);
}

TEST(the_ladder_and_the_streak_follow_first_attempts) {
    enum { TODAY = 20812 }; /* a day whose puzzle is to pick a seat */
    for (int k = 0; k < 4; k++)
        try_puzzle(NO_DAY, k < 3);
    ck_assert_int_eq(ladder_read(TODAY, NO_DAY, STRICT).rank, 3);
    for (int back = 1; back <= 6; back++)
        if (back != 3)
            try_puzzle(TODAY - back, true);
    try_puzzle(TODAY, false);
    try_puzzle(TODAY, true);
    const Ladder ladder = ladder_read(TODAY, TODAY, STRICT);
    ck_assert(ladder.daily_streak == 2 && ladder.best_daily_streak == 3 && ladder.day_tried);
    ck_assert_int_eq(ladder_read(TODAY + 1, NO_DAY, STRICT).daily_streak, 0);
}

/* These puzzles, two of each kind, are a promise to users: never change them. */
TEST(the_daily_puzzle_is_the_same_for_everyone) {
    static const char *const dailies[][2] = {
        {"2026-12-01", "Find it.\nPiles: 7 17 8 12 15 20 14 12 11 7\n"},
        {"2026-12-04", "Find it.\nPiles: 7 11 20 14 20 20 8 20\n"},
        {"2026-12-02", "against best play.\nPiles: 2 13 10 3 12 12 17 11 20 15\n"},
        {"2026-12-05", "against best play.\nPiles: 6 1 2 2 17 11 12 11\n"},
        {"2026-12-03", "first or second?\nPiles: 5 1 11 9 8 1 2 10 16\n"},
        {"2026-12-25", "first or second?\nPiles: 12 20 14 5 6 7 5\n"},
    };
    for (int k = 0; k < COUNT_OF(dailies); k++) {
        const Text line =
            text_format("TZ=Asia/Shanghai stonegame puzzle --daily=%s --seed 5", dailies[k][0]);
        ASSERT_HAS(shell_output(line.s), dailies[k][1]);
    }
    shell_refused("stonegame puzzle --daily=2026-02-30", 2, "not a date");
}

TEST(stats_add_up_the_records) {
    ASSERT_HAS(shell_output("stonegame stats"), "No finished game");
    shell_output("printf 'l\\nl\\nrematch\\nr\\nl\\nrematch\\nhint\\nr\\nl\\n' | stonegame play 3 "
                 "9 1 2; stonegame learn memo");
    const char *json = shell_output("stonegame stats --json");
    ASSERT_HAS(json,
               "{\"games\":3,\"wins\":2,\"draws\":0,\"losses\":1,\"assisted\":1,\"accuracy\":67,");
    ASSERT_HAS(json, "\"trend\":[0,100,100],\"streak\":2,\"best_streak\":2,");
    ASSERT_HAS(json, "\"lessons\":[\"memo\"]}");
    ASSERT_HAS(shell_output("stonegame stats"),
               "own row         3     2      0     1       67%         1\n");
}
