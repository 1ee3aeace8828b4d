#include "coach/hint.h"
#include "coach/progress.h"
#include "coach/puzzle.h"
#include "coach/review.h"
#include "session/activity.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "support/suite.h"

/* The first seat's final lead with best play from `span`, where it already leads by `lead`. */
static int64_t oracle_finish(const Row *row, Span span, int64_t lead) {
    const bool first_moves = (row->count - span_length(span)) % 2 == 0;
    const int64_t rest = span_length(span) > 0 ? oracle_margin(row, span) : 0;
    return first_moves ? lead + rest : lead - rest;
}

/* For `seat`: 1 is a win, 0 a draw and -1 a loss. */
static int outcome_of(int64_t finish, Rules rules, Seat seat) {
    const int first = finish > 0 || (finish == 0 && rules == RULES_486) ? 1 : -(finish < 0);
    return seat == SEAT_FIRST ? first : -first;
}

static void check_ends(const Round *round, Span span, int64_t lead) {
    const Row *row = &round->row;
    const Seat mover = (Seat)(round->made % 2);
    const int sign = mover == SEAT_FIRST ? 1 : -1;
    const int before = outcome_of(oracle_finish(row, span, lead), round->rules, mover);

    for (int side = 0; side < 2; side++) {
        const End end = side ? END_RIGHT : END_LEFT;
        const int64_t finish =
            oracle_finish(row, span_after(span, end), lead + sign * row_end(row, span, end));
        const int after = outcome_of(finish, round->rules, mover);
        const char *word = (const char *[]){"loses", "draw", "wins"}[after + 1];
        const Text hint = text_format("%s %s", SIGNED(sign * finish),
                                      oracle_loss(row, span, end) ? word : "best");

        REQUIRE(strcmp(hint_move_value(round, move_of_end(end)).s, hint.s) == 0, "%s: %s",
                SPELL(row), hint.s);
        REQUIRE(review_throws_win(round, move_of_end(end)) == (before == 1 && after < 1), "%s",
                SPELL(row));
        REQUIRE(review_judge(round, round_position(round), move_of_end(end)).changed_result ==
                    (before != after),
                "%s", SPELL(row));
    }
}

static void check_margin(const Game *game, Span span, int64_t lead) {
    const int sign = game->seat == SEAT_FIRST ? 1 : -1;
    const int64_t finish = sign * oracle_finish(&game->round.row, span, lead);

    Text expected = text_format("%s: you finish %s %s", SIGNED(finish), NUM(abs_i64(finish)),
                                finish > 0 ? "ahead" : "behind");
    if (finish == 0)
        expected = text_of("0: you finish level");
    text_append(&expected, " if both play their best.");

    Notes notes = {0};
    hint_margin(game, &notes);
    REQUIRE(strcmp(notes.items[0].text.s, expected.s) == 0, "%s, not %s", notes.items[0].text.s,
            expected.s);
}

static void check_random_game(Game *game, Rng *rng) {
    Round *round = &game->round;
    const Row *row = &round->row;
    Accuracy expected = {0};
    Judgement costliest = {0};
    int mistakes = 0;
    int64_t lead = 0;
    Judgement judgement = REVIEW_START;

    for (Span span = row_span(row); span_length(span) > 0;) {
        check_ends(round, span, lead);
        check_margin(game, span, lead);
        const End end = rng_between(rng, 0, 1) ? END_LEFT : END_RIGHT;
        const int64_t loss = oracle_loss(row, span, end);
        if (round->made % 2 == (int)game->seat) {
            const bool had_choice = loss != oracle_loss(row, span, end_other(end));
            expected.choices += had_choice;
            expected.best += had_choice && loss == 0;
            mistakes += loss > 0;
            if (loss > costliest.loss)
                costliest = (Judgement){.move = round->made, .loss = loss};
        }

        lead += round->made % 2 ? -row_end(row, span, end) : row_end(row, span, end);
        span = span_after(span, end);
        round_take(round, move_of_end(end));
        REQUIRE(review_next(round, &judgement) && judgement.loss == loss, "%s", SPELL(row));
    }

    const Accuracy accuracy = review_accuracy(game, game->seat);
    const int64_t over_par = lead - oracle_margin(row, row_span(row));
    ck_assert(accuracy.choices == expected.choices && accuracy.best == expected.best);
    ck_assert_int_eq(review_mistake_count(game), mistakes);
    ck_assert_int_eq(review_move_to_retry(game).move, costliest.move);
    ck_assert_int_eq(review_lead_over_best(round, game->seat), game->seat ? -over_par : over_par);
}

TEST(the_coach_agrees_with_brute_force_in_both_seats) {
    Rng rng = {9};
    for (int pass = 0; pass < 600; pass++) {
        int64_t piles[10];
        const Row row = oracle_random_row(&rng, piles, 10);
        Setup setup = {.deal.for_seat = (Seat)(pass % 2)};
        Text error;
        if (pass % 3 == 0 && rules_allow(RULES_486, &row, &error))
            setup.rules = RULES_486;

        Game game;
        ck_assert(game_init(&game, &setup, &row, &error));
        check_random_game(&game, &rng);
        game_free(&game);
    }
}

TEST(accuracy_is_100_only_without_a_mistake) {
    ck_assert_int_eq(review_percent((Accuracy){.choices = 1000, .best = 999}), 99);
    ck_assert_int_eq(review_percent((Accuracy){.choices = 3, .best = 2}), 67);
    ck_assert_int_eq(review_percent((Accuracy){.choices = 3, .best = 3}), 100);
}

/* Answers by brute force, or does the opposite. Returns what the verdict should be. */
static PuzzleState attempt(Game *game, bool well) {
    const Row *row = &game->round.row;
    int64_t finish = oracle_margin(row, row_span(row));
    Text error;
    ck_assert(finish != 0 && round_solve(&game->round, &error));
    if (game_awaits_seat(game)) {
        game->seat = (finish > 0) == well ? SEAT_FIRST : SEAT_SECOND;
        game->chose_seat = true;
        return well ? PUZZLE_SOLVED : PUZZLE_MISSED;
    }

    const int last_move = game->puzzle.kind == PUZZLE_MOVE ? 1 : row->count;
    while (game->round.made < last_move && finish > 0) {
        const Span span = round_position(&game->round).state.span;
        const End end = (oracle_loss(row, span, END_LEFT) == 0) == well ? END_LEFT : END_RIGHT;
        ck_assert_int_eq(puzzle_state(game), PUZZLE_OPEN);
        if (game_awaits_computer(game)) {
            game_play_computer(game);
        } else {
            finish -= oracle_loss(row, span, end);
            round_take(&game->round, move_of_end(end));
        }
    }
    return finish > 0 ? PUZZLE_SOLVED : PUZZLE_MISSED;
}

TEST(a_puzzles_verdict_is_that_of_brute_force) {
    int missed[PUZZLE_KINDS] = {0};
    for (int pass = 0; pass < 6 * 21; pass++) {
        Game game = puzzle_make(1 + pass % 21, (uint64_t)pass);
        ck_assert_int_eq(attempt(&game, true), PUZZLE_SOLVED);
        ck_assert_int_eq(puzzle_state(&game), PUZZLE_SOLVED);

        puzzle_restart(&game);
        const PuzzleState expected = attempt(&game, false);
        Notes notes = {0};
        puzzle_notes(&game, true, &notes);
        ck_assert_int_eq(puzzle_state(&game), expected);
        ASSERT_HAS(notes.items[0].text.s, expected == PUZZLE_MISSED ? "Missed." : "Solved.");
        missed[game.puzzle.kind] += expected == PUZZLE_MISSED;
        game_free(&game);
    }
    ck_assert(missed[PUZZLE_MOVE] == 42 && missed[PUZZLE_SEAT] == 42 && missed[PUZZLE_WIN] > 30);
}

static void fail_on_damage(const char *fault) {
    ck_abort_msg("%s", fault);
}

enum { NO_DAY = -1 };

static void try_puzzle(int day, bool well) {
    Session session = {.notice.print = fail_on_damage};
    Saved saved;
    Text error;
    const Activity activity = {.kind = day == NO_DAY ? ACTIVITY_PUZZLE : ACTIVITY_DAILY_PUZZLE,
                               .day = day,
                               .seeded = true};
    ck_assert(activity_open(&saved, &session, activity, &error));
    attempt(&saved.record.game, well);
    session_save(&session, &saved);
    saved_free(&saved);
}

static PuzzleProgress ladder_on(int today) {
    PuzzleProgress puzzles;
    Text error;
    ck_assert(
        puzzle_progress_read(&puzzles, NULL, today, &(Notice){.print = fail_on_damage}, &error));
    return puzzles;
}

TEST(the_ladder_and_the_streak_follow_first_attempts) {
    enum { TODAY = 20812 }; /* a day whose puzzle is to pick a seat */
    for (int k = 0; k < 4; k++)
        try_puzzle(NO_DAY, k < 3);
    ck_assert_int_eq(ladder_on(TODAY).rank, 3);

    for (int back = 1; back <= 6; back++)
        if (back != 3)
            try_puzzle(TODAY - back, true);
    try_puzzle(TODAY, false);
    try_puzzle(TODAY, true);
    const PuzzleProgress puzzles = ladder_on(TODAY);
    ck_assert(puzzles.daily_streak == 2 && puzzles.best_daily_streak == 3);
    ck_assert(puzzles.tried == 10 && puzzles.solved == 8 && puzzles.rank == 3);
    ck_assert_int_eq(ladder_on(TODAY + 1).daily_streak, 0);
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
                 "9 1 2; mkdir -p .config/stonegame; "
                 "printf 'stonegame settings 1\\nlessons: memo\\n' >.config/stonegame/settings");
    const char *json = shell_output("stonegame stats --json");
    ASSERT_HAS(json,
               "{\"games\":3,\"wins\":2,\"draws\":0,\"losses\":1,\"assisted\":1,\"accuracy\":67,");
    ASSERT_HAS(json, "\"trend\":[0,100,100],\"streak\":2,\"best_streak\":2,");
    ASSERT_HAS(json, "\"lessons\":[\"memo\"]}");
    ASSERT_HAS(shell_output("stonegame stats"),
               "own row         3     2      0     1       67%           1\n");
}

TEST(a_draw_or_a_loss_ends_the_streak) {
    shell_output(
        "for row in '9 2' '9 2' '2 2' '9 2' '2 9' '9 2'; do echo l | stonegame play $row; done");
    const char *json = shell_output("stonegame stats --json");
    ASSERT_HAS(json, "{\"games\":6,\"wins\":4,\"draws\":1,\"losses\":1,");
    ASSERT_HAS(json, "\"streak\":1,\"best_streak\":2,");
}

TEST(a_daily_from_a_later_day_is_not_yet_in_the_streak) {
    enum { TODAY = 20812 };
    try_puzzle(TODAY, true);
    try_puzzle(TODAY + 1, true);
    const PuzzleProgress puzzles = ladder_on(TODAY);
    ck_assert(puzzles.daily_streak == 1 && puzzles.best_daily_streak == 1);
    ck_assert_int_eq(ladder_on(TODAY + 1).daily_streak, 2);
}

TEST(a_game_without_a_choice_is_no_point_of_the_trend) {
    shell_output("for row in '2 9' '2 2' '9 2'; do echo l | stonegame play $row; done");
    ASSERT_HAS(shell_output("stonegame stats --json"), "\"trend\":[0,100],");
}

TEST(the_turning_point_is_the_last_move_that_changed_the_result) {
    shell_output("printf '%s\\n' l r l l | stonegame hotseat 3 9 1 2 --names Ann,Bo");
    ASSERT_HAS(shell_output("stonegame review"),
               "Move 2 changed the result, from \"Bo wins by 5\" to \"Ann wins by 9\".");
}

TEST(the_hotseat_margin_is_the_movers) {
    ASSERT_HAS(shell_output("echo l | stonegame hotseat 3 9 1 2 --names Ann,Bo --hint=margin"),
               "+5: Bo finishes 5 ahead if both play their best.");
}
