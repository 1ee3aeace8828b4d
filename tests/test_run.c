/* Runs: three lives, rising rows, and the daily one. */
#include "base/date.h"
#include "coach/puzzle.h"
#include "session/activity.h"
#include "support/oracle.h"
#include "support/player.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

static Referee referee;

static void open_run(Session *session, bool seeded) {
    Saved saved;
    Text error;
    ck_assert(
        activity_open(&saved, session, (Activity){.kind = ACTIVITY_RUN, .seeded = seeded}, &error));
    player_open(&referee, session, &saved);
}

/* Plays a row for each mark: O to win it, x to miss it. */
static void play_rows(const char *marks) {
    for (; *marks; marks++) {
        if (referee_is_decided(&referee))
            ck_assert_int_eq(referee_perform(&referee, REQUEST_NEXT_PUZZLE), RESULT_BEGUN);
        player_finish(&referee, *marks == 'O');
    }
}

TEST(rows_rise_and_then_grow_until_three_are_missed) {
    static const int piles[] = {6, 10, 10, 13, 13, 13, 13, 15, 17, 19, 21};
    Session session = {.settings = settings_default()};
    open_run(&session, false);
    const Game *game = referee_game(&referee);
    for (int k = 0; k < COUNT_OF(piles); k++) {
        play_rows(k == 3 || k >= 9 ? "x" : "O");
        ck_assert_int_eq(game->round.row.count, piles[k]);
        ck_assert(round_is_over(&game->round) &&
                  referee_allows(&referee, REQUEST_AGAIN) == (k == 10));
    }

    ck_assert_str_eq(
        run_share_line(game).s,
        text_format("Stone Game run %s: 8 won ✓✓✓✗✓✓✓✓✓✗✗", date_text(date_today()).s).s);
    ck_assert_str_eq(referee.tally.s, "The run is over. Rows won: 8 (best 8).");
    play_rows("xOxx");
    ck_assert_str_eq(referee.tally.s, "The run is over. Rows won: 1 (best 8).");
    referee_free(&referee);

    const char *json = shell_output("stonegame stats --json");
    ASSERT_HAS(json, "\"runs\":{\"played\":2,\"best\":8}");
    ASSERT_HAS(json, "\"puzzles\":{\"tried\":0,\"solved\":0,\"rank\":1,\"daily_streak\":0,");
}

TEST(a_run_has_no_help) {
    Session session = {.settings = {.hint = HINT_WHY, .warn = true}};
    open_run(&session, false);
    for (Request request = 0; request < REQUEST_COUNT; request++)
        ck_assert(referee_allows(&referee, request) ==
                  (request == REQUEST_LEFT || request == REQUEST_RIGHT));

    play_rows("x");
    ck_assert(referee.hint == HINT_OFF && referee_game(&referee)->standing == STANDING_UNAIDED);
    referee_free(&referee);
}

TEST(a_run_waits_where_it_was_left_and_counts_once) {
    Session session = {.settings.setup.seed = 7};
    open_run(&session, true);
    play_rows("Ox");
    referee_free(&referee);

    const Text third = text_of(shell_output("stonegame puzzle --run"));
    ASSERT_HAS(third.s, "row 3, lives 2");
    ck_assert_str_eq(shell_output("stonegame puzzle --run --seed 7"), third.s);
    ck_assert_str_eq(shell_output("stonegame resume"), third.s);
    shell_output("echo l | stonegame puzzle --run");
    ASSERT_HAS(shell_output("stonegame puzzle --run"), "Score: You");

    open_run(&session, false);
    play_rows("xx");
    referee_free(&referee);
    shell_refused("stonegame resume", 1, "no unfinished game");

    session.settings.setup.seed = 7;
    open_run(&session, true);
    play_rows("OOOxxx");
    ASSERT_HAS(run_share_line(referee_game(&referee)).s, "3 won ✓✓✓✗✗✗ (practice)");
    referee_free(&referee);
    ASSERT_HAS(shell_output("stonegame stats --json"), "\"runs\":{\"played\":1,\"best\":1}");
}

/* As if they had been played while the clock was years ahead. */
static void move_puzzles_to_the_future(void) {
    shell_output(
        "cd .local/share/stonegame/puzzles; for name in *; do mv $name 2999${name#????}; done");
}

TEST(a_clock_that_is_set_back_stops_no_run) {
    Session session = {0};
    open_run(&session, false);
    play_rows("O");
    referee_free(&referee);
    move_puzzles_to_the_future();

    open_run(&session, false);
    play_rows("Ox");
    referee_free(&referee);
    ASSERT_HAS(shell_output("stonegame puzzle --run"), "row 4, lives 2");

    open_run(&session, false);
    play_rows("xx");
    referee_free(&referee);
    ASSERT_HAS(shell_output("stonegame puzzle --run"), "row 1, lives 3");
}

TEST(a_clock_that_is_set_back_stops_no_rank) {
    static const struct {
        const char *name, *moves;
        int rank, next;
    } attempts[] = {
        {"2999", "R", 1, 2}, {"2001", "R", 2, 3}, {"2002", "L", 3, 2}, {"2003", "L", 2, 1}};
    shell_output("mkdir -p .local/share/stonegame/puzzles");
    for (int k = 0; k < COUNT_OF(attempts); k++) {
        shell_output(
            text_format(
                "printf 'stonegame record 1\\nmode: puzzle\\npuzzle: move\\nrank: %d\\npiles: 31 "
                "99 11 22\\nmoves: %s\\nend\\n' >.local/share/stonegame/puzzles/%s",
                attempts[k].rank, attempts[k].moves, attempts[k].name)
                .s);
        ASSERT_HAS(shell_output("stonegame stats --json"),
                   text_format("\"rank\":%d,", attempts[k].next).s);
    }
}

TEST(a_window_that_was_left_open_does_not_rewind_a_run) {
    Session session = {0};
    open_run(&session, false);
    play_rows("O");
    const Referee left_open = referee;

    open_run(&session, false);
    play_rows("OO");
    referee_free(&referee);

    referee = left_open;
    ck_assert_int_eq(referee_perform(&referee, REQUEST_NEXT_PUZZLE), RESULT_BEGUN);
    ck_assert_int_eq(referee_game(&referee)->puzzle.rank, 4);
    referee_free(&referee);
}

/* These rows are a promise to users: never change them. */
TEST(the_daily_run_is_the_same_for_everyone) {
    int day = 0;
    ck_assert(date_read("2026-12-25", &day));
    Text rows = {""};
    Puzzle row = run_first_daily_row(day);
    for (; row.rank <= 9; row.rank++) {
        Game game = run_deal(&row);
        text_append(&rows, "%s\n", row_text(&game.round.row, row_span(&game.round.row), 99).s);
        game_free(&game);
    }
    ck_assert_str_eq(rows.s, "3 18 2 2 14 2\n"
                             "9 18 8 12 20 19 14 19 19 4\n"
                             "3 5 10 19 7 20 13 1 9 11\n"
                             "15 8 10 8 2 8 9 15 19 6 18 5 1\n"
                             "19 16 15 13 19 20 19 1 17 1 2 4 2\n"
                             "9 11 19 18 8 10 19 9 1 7 15 10 8\n"
                             "9 14 12 6 3 17 12 1 7 17 17 16 12\n"
                             "14 3 2 -3 0 20 9 7 15 14 11 6 9 10 10\n"
                             "20 4 -5 1 20 -2 -7 1 -3 10 6 0 -1 14 13 -3 17\n");
    ASSERT_HAS(shell_output("stonegame puzzle --run --daily=2026-12-25 --seed 4"),
               "Piles: 3 18 2 2 14 2\n");
}

TEST(the_daily_run_keeps_the_streak_and_leaves_a_line_to_paste) {
    Session session = {0};
    for (int back = 1; back >= 0; back--) {
        Saved saved;
        Text error;
        const Activity activity = {.kind = ACTIVITY_DAILY_RUN, .day = date_today() - back};
        ck_assert(activity_open(&saved, &session, activity, &error));
        player_open(&referee, &session, &saved);
        play_rows(back ? "O" : "Oxxx");
        referee_free(&referee);
    }

    const Text line = text_format("Stone Game daily %s: 1 won ✓✗✗✗", date_text(date_today()).s);
    ASSERT_HAS(shell_output("LANG=C.UTF-8 stonegame puzzle --run --daily"), line.s);
    Pty *pty = pty_open(80, 24, "");
    pty_click(pty, "Puzzles");
    pty_expect(pty, "done: 1 won");
    pty_press(pty, "\r", "Enter new run");
    pty_expect(pty, "Daily streak: 2 (best 2).");
    pty_send(pty, "q");
    pty_expect_bytes(pty, pty_expect_bytes(pty, 0, "?1049l"), line.s);
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_free(pty);
}

TEST(a_missed_row_is_explained_and_next_goes_on) {
    const char *told =
        shell_output("printf '%s\\n' r r r next | stonegame puzzle --run --daily=2026-12-25");
    ASSERT_HAS(told, "Missed. The computer wins,");
    ASSERT_HAS(told, "Look ahead  No pile in 18 2 2 14 is a trap, so the larger end is safe. So "
                     "the left end is better.");
    ASSERT_HAS(told, "medium - row 2, lives 2");
}

/* The worst that the player can do from here, trying every choice against the computer's replies.
 */
static int64_t worst_finish(Game *game) {
    Round *round = &game->round;
    const Position position = round_position(round);
    if (round_is_over(round))
        return position_lead(&position, game->seat);

    const int made = round->made;
    int64_t worst = INT64_MAX;
    for (int side = 0; side < 2; side++) {
        if (game_awaits_computer(game))
            game_play_computer(game), side = 1;
        else
            round_take(round, move_of_end(side ? END_RIGHT : END_LEFT));
        worst = min_i64(worst, worst_finish(game));
        round_truncate(round, made);
    }
    return worst;
}

TEST(a_row_is_called_lost_or_safe_only_when_it_is) {
    Rng rng = {4};
    int seen[PROSPECT_SAFE + PROSPECT_LOST + 1] = {0};
    for (int pass = 0; pass < 1500; pass++) {
        int64_t piles[10];
        const Row row = oracle_random_row(&rng, piles, 10);
        const Setup setup = {.mode = MODE_PUZZLE, .deal.for_seat = (Seat)(pass % 2)};
        Game game;
        Text error;
        ck_assert(game_init(&game, &setup, &row, &error));
        game.puzzle.kind = PUZZLE_RUN;

        while (span_length(round_remaining(&game.round)) > 1) {
            const Position position = round_position(&game.round);
            if (game_awaits_computer(&game)) {
                game_play_computer(&game);
                continue;
            }
            const int64_t best =
                position_lead(&position, game.seat) + oracle_margin(&row, position.state.span);
            const Prospect if_winning = worst_finish(&game) > 0 ? PROSPECT_SAFE : PROSPECT_OPEN;
            const Prospect expected = best > 0 ? if_winning : PROSPECT_LOST;
            REQUIRE(puzzle_prospect(&game) == expected, "%s after %d", SPELL(&row),
                    game.round.made);
            seen[expected]++;
            round_take(&game.round, move_of_end(rng_between(&rng, 0, 1) ? END_LEFT : END_RIGHT));
        }
        game_free(&game);
    }
    ck_assert(seen[PROSPECT_OPEN] > 50 && seen[PROSPECT_LOST] > 50 && seen[PROSPECT_SAFE] > 50);
}

TEST(a_lost_row_can_be_left_at_once_and_its_rest_counts_for_nothing) {
    Pty *pty = pty_open(80, 24, "puzzle --run --daily=2026-12-25 --delay 0");
    pty_press(pty, "l", "That loses the win.");
    pty_expect(pty, "3 - 18 + 2 = -13");
    pty_press(pty, "\r", "row 2, lives 2");
    pty_quit(pty);

    ASSERT_HAS(shell_output("stonegame stats --json"), "\"uncover\":{\"decisions\":1,\"right\":0}");
    ASSERT_HAS(shell_output("cat .local/share/stonegame/puzzles/*"), "played-out: ");
}

TEST(a_row_that_cannot_be_lost_can_be_finished) {
    const char *told = shell_output(
        "printf '%s\\n' finish r l finish | stonegame puzzle --run --daily=2026-12-25");
    ASSERT_HAS(told, "\"finish\" does not apply");
    ASSERT_HAS(told, "Every choice wins from here.");
    ASSERT_HAS(told, "You win, 22 to 19");
}
