/* One set of rules behind both front ends, and each game counted once. */
#include <stdio.h>

#include "base/rng.h"
#include "session/activity.h"
#include "session/referee.h"
#include "support/oracle.h"
#include "support/player.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

#define DATA ".local/share/stonegame/"
#define DAILY "puzzle --daily=2026-12-25" /* the first seat wins it */

/* How each front end is asked. Plain advice and a look into the table are the same kind of help. */
static const struct {
    Request request;
    const char *keys, *word;
} SPELLINGS[] = {
    {REQUEST_LEFT, "l", "left"},
    {REQUEST_RIGHT, "r", "right"},
    {REQUEST_LEFT, "a", "l"},
    {REQUEST_RIGHT, "d", "r"},
    {REQUEST_LEFT, LEFT, "l"},
    {REQUEST_RIGHT, RIGHT, "r"},
    {REQUEST_TAKE, "\r", "take"},
    {REQUEST_BID, "\r", "bid"},
    {REQUEST_UNDO_BID, "u", "undo"},
    {REQUEST_FIRST, "1", "first"},
    {REQUEST_SECOND, "2", "second"},
    {REQUEST_UNDO, "u", "undo"},
    {REQUEST_REDO, "U", "redo"},
    {REQUEST_ADVICE, "\t\t", "hint"},
    {REQUEST_RETRY, "\r", "retry"},
    {REQUEST_RETURN_LEG, "\r", "return"},
    {REQUEST_REMATCH, "m", "rematch"},
    {REQUEST_SWAP, "s", "swap"},
    {REQUEST_NEXT_LEVEL, "+", "harder"},
    {REQUEST_NEW_ROW, "n", "new"},
    {REQUEST_NEXT_ROW, "n", "next"},
    {REQUEST_NEXT_ROW, "\r", "n"},
    {REQUEST_NEW_MATCH, "n", "new"},
    {REQUEST_NEXT_PUZZLE, "n", "next"},
    {REQUEST_AGAIN, "m", "again"},
    {REQUEST_COLOURS, "c", "colours"},
    {REQUEST_MISTAKES, "x", "mistakes"},
    {REQUEST_NEXT_MISTAKE, PAGE_DOWN, "next"},
};

/* The same requests as keys and as lines of words. */
typedef struct {
    Text keys;
    FILE *words;
    bool asked[REQUEST_COUNT];
} Script;

static bool is_worth_asking(const Referee *referee, Request request, Rng *rng) {
    const bool derails =
        request == REQUEST_NEW_ROW || request == REQUEST_ADVICE || request == REQUEST_COLOURS;
    const bool key_means_more =
        (request == REQUEST_SWAP && referee_allows(referee, REQUEST_RETURN_LEG)) ||
        (request == REQUEST_RETRY && referee_allows(referee, REQUEST_NEXT_MISTAKE));
    return referee_allows(referee, request) && !key_means_more &&
           (!derails || rng_between(rng, 0, 5) == 0);
}

/* Picks the count of piles or the price that a request needs, and returns it as it is typed. */
static Text offer_number(Referee *referee, Request request, Rng *rng) {
    Text error;
    if (request == REQUEST_BID) {
        referee->offer = rng_between(rng, -12, 12);
    } else if (request == REQUEST_TAKE) {
        do
            referee->offer = rng_between(rng, 1, 9);
        while (!request_check_count(&referee_game(referee)->round, referee->offer, &error));
        ck_assert_int_eq(referee_perform(referee, REQUEST_MARK), RESULT_DONE);
    } else {
        return text_of("");
    }
    return text_format("%d", (int)referee->offer);
}

/* Makes 70 requests, and then more until `wanted` has been one of them. */
static Script play_at_random(Referee *referee, Request wanted, Rng *rng) {
    Script script = {.words = fopen("words", "w")};
    ck_assert(script.words);
    for (int asked = 0; asked < 70 || !script.asked[wanted];) {
        referee_perform(referee, REQUEST_COMPUTER_MOVE);
        referee_save(referee);
        const int k = (int)rng_between(rng, 0, COUNT_OF(SPELLINGS) - 1);
        const Request request = SPELLINGS[k].request;
        /* Retrying mistakes leaves hot-seat for good. */
        if (!is_worth_asking(referee, request, rng) ||
            (request == REQUEST_MISTAKES && !script.asked[wanted]))
            continue;

        const Text number = offer_number(referee, request, rng);
        const Text line =
            text_format("%s%s%s\n", SPELLINGS[k].word, *number.s ? " " : "", number.s);
        if (referee_would_cost_star(referee, request)) /* the full screen asks first */
            text_append(&script.keys, "%c", SPELLINGS[k].keys[0]);
        text_append(&script.keys, "%s%s", number.s, SPELLINGS[k].keys);
        fputs(line.s, script.words);
        if (referee_perform(referee, request) == RESULT_WARNED) {
            referee_perform(referee, REQUEST_CONFIRM);
            text_append(&script.keys, "y");
            fputs(line.s, script.words);
            script.asked[REQUEST_CONFIRM] = true;
        }
        ck_assert(strlen(script.keys.s) < sizeof script.keys.s - 1);
        script.asked[request] = true;
        asked++;
    }
    referee_perform(referee, REQUEST_COMPUTER_MOVE);
    ck_assert(fclose(script.words) == 0);
    return script;
}

/* Moves the records aside, without their times, and clears the way for the next front end. */
static void set_records_aside(const char *name) {
    shell_output(
        text_format("cat " DATA "*/* | grep -v ^started >%s; rm -r .local; rm -rf .config", name)
            .s);
}

#define HOTSEAT(...) .setup = {.mode = MODE_HOTSEAT, __VA_ARGS__}

enum { II = 1, III, VII }; /* as in GAME_NAMES */

/* `wanted` is a request that the script must come to, or the case would not test what it is for. */
static const struct {
    const char *arguments;
    Request wanted;
    Settings settings;
} STARTS[] = {
    {"play --hint=auto", REQUEST_UNDO, {.hint = HINT_AUTO}},
    {"play --hint=off --opponent random", REQUEST_UNDO, {.setup.opponent = STRATEGY_RANDOM}},
    {"play --hint=off --seat choose --piles 5",
     REQUEST_SECOND,
     {.seat = SEAT_NEITHER, .setup.deal.piles = 5}},
    {"play --hint=off --warn --seat second", REQUEST_CONFIRM, {.warn = true, .seat = SEAT_SECOND}},
    {"hotseat --piles 4", REQUEST_RETURN_LEG, {HOTSEAT(.deal.piles = 4)}},
    {"puzzle", REQUEST_NEXT_PUZZLE, {.setup.mode = MODE_PUZZLE}},

    {"play --hint=off --game ii", REQUEST_TAKE, {.game = II}},
    {"play --hint=off --game iii --warn", REQUEST_CONFIRM, {.game = III, .warn = true}},
    {"play --hint=off --game vii --piles 6", REQUEST_RIGHT, {.game = VII, .setup.deal.piles = 6}},
    {"hotseat --game iii --piles 6", REQUEST_RETURN_LEG, {.game = III, HOTSEAT(.deal.piles = 6)}},

    {"hotseat --piles 4 --match 3", REQUEST_NEW_MATCH, {HOTSEAT(.deal.piles = 4, .best_of = 3)}},
    {"hotseat --piles 4 --bid", REQUEST_UNDO_BID, {HOTSEAT(.deal.piles = 4, .bids = true)}},
    {"hotseat --piles 4 --match 3 --bid",
     REQUEST_NEW_MATCH,
     {HOTSEAT(.deal.piles = 4, .best_of = 3, .bids = true)}},
    {"hotseat --game ii --piles 6 --match 3 --bid",
     REQUEST_NEW_MATCH,
     {.game = II, HOTSEAT(.deal.piles = 6, .best_of = 3, .bids = true)}},
    {"hotseat --game iii --piles 6 --match 2",
     REQUEST_NEW_MATCH,
     {.game = III, HOTSEAT(.deal.piles = 6, .best_of = 2)}},
    {"hotseat --game vii --piles 4 --match 3 --bid",
     REQUEST_NEW_MATCH,
     {.game = VII, HOTSEAT(.deal.piles = 4, .best_of = 3, .bids = true)}},
};

TEST_EACH(both_front_ends_leave_the_same_records, COUNT_OF(STARTS)) {
    Session session = {.settings = STARTS[_i].settings};
    const Mode mode = session.settings.setup.mode;
    session.settings.setup.seed = 5;
    Saved saved = {0};
    Text error;
    if (mode == MODE_PUZZLE) {
        ck_assert(activity_open(&saved, &session,
                                (Activity){.kind = ACTIVITY_PUZZLE, .seeded = true}, &error));
    } else {
        const Setup setup = session_new_setup_from(&session, &session.settings, mode);
        ck_assert(game_init(&saved.record.game, &setup, NULL, &error));
    }

    Referee referee;
    player_open(&referee, &session, &saved);

    const Script script = play_at_random(&referee, STARTS[_i].wanted, &(Rng){(uint64_t)_i});
    referee_free(&referee);

    set_records_aside("direct");

    const Text arguments = text_format("%s --seed 5 --delay 0", STARTS[_i].arguments);
    shell_output(text_format("stonegame %s <words", arguments.s).s);
    set_records_aside("plain");

    Pty *pty = pty_open(80, 24, arguments.s);
    pty_send(pty, script.keys.s);
    pty_quit(pty);
    set_records_aside("screen");

    ck_assert_str_eq(shell_run("diff direct plain; diff direct screen").out, "");
    shell_output("test $(grep -c ^end direct) -ge 4");
}

static void assert_stats(const char *part) {
    ASSERT_HAS(shell_output("stonegame stats --json"), part);
}

TEST(undo_and_redo_at_the_end_do_not_win_again) {
    Pty *pty = pty_open(80, 24, "play 2 9 --delay 0");
    pty_send(pty, RIGHT "uUuU");
    ASSERT_HAS(pty_screen(pty), "Practice is not counted.");
    pty_quit(pty);

    assert_stats("{\"games\":1,\"wins\":1,\"draws\":0,\"losses\":0,\"assisted\":0,");
    assert_stats("\"streak\":1,\"best_streak\":1,\"hotseat\":0,\"unfinished\":0,\"practice\":1,");
}

TEST(a_loss_stands_after_a_retry_or_an_undo) {
    shell_output("printf '%s\\n' l retry r | stonegame play 2 9;"
                 "printf '%s\\n' l undo | stonegame play 2 9 --record game;"
                 "echo r | stonegame resume game;"
                 "printf '%s\\n' l l undo l return l l | stonegame hotseat 2 9");
    assert_stats("{\"games\":2,\"wins\":0,\"draws\":0,\"losses\":2,");
    assert_stats("\"hotseat\":1,\"unfinished\":0,\"practice\":4,");
}

TEST_EACH(each_kind_of_help_is_marked_until_the_result, 9) {
    static const char *const cases[][3] = {
        {"", "hhhhrl", "yes"},     {"", "ttrl", "yes"},     {"", "\t\trl", "yes"},
        {"", "lurl", "yes"},       {"--warn", "rl", "yes"}, {"", "rl", "no"},
        {"", "rltt\t\tvcb", "no"}, {"", "ccrl", "yes"},     {"", "bbrl", "yes"},
    };
    Pty *pty = pty_open(80, 24, text_format("play 3 9 1 2 --delay 0 %s", cases[_i][0]).s);
    pty_send(pty, cases[_i][1]);
    pty_quit(pty);
    ck_assert_str_eq(shell_output("grep assisted " DATA "games/*"),
                     text_format("assisted: %s\n", cases[_i][2]).s);
}

TEST(a_game_in_a_named_file_counts_once) {
    shell_output("echo r | stonegame play 3 9 1 2 --record game; cp game early;"
                 "echo l | stonegame resume game");
    assert_stats("{\"games\":1,\"wins\":1,");
    assert_stats("\"unfinished\":0,\"practice\":0,");

    ASSERT_HAS(shell_output("echo l | stonegame resume early"), "practice");
    shell_output("stonegame play 1 2 --record game");
    assert_stats("{\"games\":1,\"wins\":1,");
    assert_stats("\"unfinished\":0,\"practice\":1,");
}

TEST(a_daily_in_a_named_file_counts_once) {
    ASSERT_HAS(shell_output("echo 2 | stonegame " DAILY " --record try"), "Missed.");
    ASSERT_HAS(shell_output("echo 1 | stonegame " DAILY " --record try"), "practice - Daily");
    assert_stats("\"tried\":1,\"solved\":0,");
}

TEST(a_daily_missed_in_one_window_is_practice_in_another) {
    Pty *pty = pty_open(80, 24, DAILY);
    shell_output("echo 2 | stonegame " DAILY);
    pty_press(pty, "1", "practice · Daily puzzle");
    pty_expect(pty, "Daily streak: 0");
    pty_quit(pty);
    assert_stats("\"tried\":1,\"solved\":0,");
}

TEST(practice_does_not_move_the_rank) {
    const bool left_wins =
        strstr(shell_output("echo l | stonegame puzzle --seed 1; rm -r .local"), "Solved.");
    const char *told =
        shell_output(text_format("printf '%%s\\n' %s next | stonegame puzzle --seed 1",
                                 left_wins ? "l again r" : "r again l")
                         .s);
    ASSERT_HAS(told, "Missed.");
    ASSERT_HAS(told, "\nPuzzle 2\n");
    assert_stats("\"tried\":1,\"solved\":1,\"rank\":2,");
}

TEST(a_seed_gives_its_puzzle_again_as_practice) {
    shell_output("echo l | stonegame puzzle --seed 2");
    ASSERT_HAS(shell_output("echo r | stonegame puzzle --seed 2"), "Solved.");
    assert_stats("\"tried\":1,\"solved\":0,\"rank\":1,");
}

TEST(a_puzzle_that_is_left_open_comes_back) {
    const Text dealt = text_of(shell_output("stonegame puzzle"));
    ck_assert_str_eq(shell_output("stonegame puzzle"), dealt.s);

    shell_output("echo l | stonegame puzzle --daily=2026-12-05");
    ASSERT_HAS(shell_output("stonegame puzzle --daily=2026-12-05"), "Score: You 6,");
    ck_assert_str_eq(shell_output("stonegame puzzle"), dealt.s);
    ck_assert_str_eq(shell_output("ls " DATA "puzzles | wc -l"), "2\n");
}

TEST(a_new_row_after_playing_from_the_table_keeps_the_level_and_moves_on) {
    shell_output("echo l | stonegame play --level hard --seed 1");
    Text rows[2];
    for (int k = 0; k < 2; k++) {
        Pty *pty = pty_open(80, 24, "resume --delay 0");
        pty_press(pty, "\tp", "practice · move 1 of 10");
        pty_press(pty, "n", "hard · move 1 of 12");
        rows[k] = text_of(strstr(pty_screen(pty), "You can win") - 600);
        pty_quit(pty);
    }
    ck_assert_str_ne(rows[0].s, rows[1].s);
}

TEST(continue_does_not_reopen_a_game_that_was_finished_elsewhere) {
    Pty *pty = pty_open(80, 24, "play 3 9 1 2 --delay 0");
    pty_press(pty, "r", "move 3 of 4");
    pty_escape(pty);
    pty_open_more(pty, "Past games");
    pty_press(pty, "\rl", "You win");
    for (int screen = 0; screen < 3; screen++)
        pty_escape(pty);
    ASSERT_HAS(pty_screen(pty), "Play the computer");
    ASSERT_LACKS(pty->text, "Continue");
    pty_quit(pty);
}

TEST(a_harder_level_is_remembered_in_plain_mode_too) {
    shell_output("printf '%s\\n' l r l harder | stonegame play --seed 1 --opponent greedy");
    ASSERT_HAS(shell_output("stonegame play"), "- medium\n");
}

TEST(a_resumed_game_deals_as_it_was_dealt) {
    const char *options = "--level random --piles 5 --range 30..40 --seat choose";
    const Text next = text_of(shell_output(text_format("stonegame deal %s --seed 8", options).s));
    shell_output(text_format("printf '1\\nl\\n' | stonegame play %s --seed 7", options).s);

    const char *told = shell_output("echo new | stonegame resume");
    ASSERT_HAS(told, text_format("Piles: %sStudy the row.", next.s).s);
}

TEST(resume_takes_the_game_last_played_not_last_begun) {
    shell_output("echo l | stonegame play 1 2 3 4 5 6; touch -t 202001010000 " DATA "games/*;"
                 "echo l | stonegame play 7 8 9; ls " DATA
                 "games/* | tail -n 1 | xargs touch -t 201901010000");
    ASSERT_HAS(shell_output("stonegame resume"), "Piles: 2 3 4 5\n");
}

TEST(plain_mode_tells_names_as_they_are) {
    const char *told = shell_output(
        "printf '%s\\n' l l review | stonegame hotseat 2 9 --names '约翰·史密斯,✓ A→B'");
    ASSERT_HAS(told, "约翰·史密斯 took 2");
    ASSERT_HAS(told, "\n✓ A→B wins, 9 to 2.");
    ASSERT_LACKS(told, "约翰-");
}

TEST(a_copy_that_went_another_way_is_practice) {
    shell_output("echo r | stonegame play 3 9 1 2 --record game;"
                 "printf '%s\\n' undo l l | stonegame resume;"
                 "echo l | stonegame resume game");
    assert_stats("{\"games\":1,\"wins\":0,");
    assert_stats("\"unfinished\":0,\"practice\":1,");
}

TEST_EACH(no_warning_gives_a_puzzle_away, 2) {
    Session session = {.settings.warn = true};
    Saved saved;
    Referee referee;
    Text error;
    ck_assert(activity_open(&saved, &session, (Activity){.kind = ACTIVITY_PUZZLE, .seeded = true},
                            &error));
    player_open(&referee, &session, &saved);
    ck_assert_int_eq(referee_perform(&referee, _i ? REQUEST_RIGHT : REQUEST_LEFT), RESULT_MOVED);
    ck_assert_int_eq(referee_game(&referee)->standing, STANDING_UNAIDED);
    referee_free(&referee);
}

TEST(undo_keeps_a_result_that_was_not_yet_saved) {
    Session session = {0};
    Saved saved = {0};
    Referee referee;
    Text error;
    ck_assert(game_init(&saved.record.game, &(Setup){.mode = MODE_PLAY}, ROW(2, 9), &error));
    player_open(&referee, &session, &saved);
    ck_assert_int_eq(referee_perform(&referee, REQUEST_LEFT), RESULT_MOVED);
    ck_assert_int_eq(referee_perform(&referee, REQUEST_COMPUTER_MOVE), RESULT_MOVED);
    ck_assert_int_eq(referee_perform(&referee, REQUEST_UNDO), RESULT_JUMPED);
    referee_free(&referee);
    assert_stats("{\"games\":1,\"wins\":0,\"draws\":0,\"losses\":1,");
}

TEST_EACH(a_win_leads_to_a_harder_level_only_below_hard, 3) {
    const Level level = (const Level[]){LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD}[_i];
    Game game;
    Round *round = &game.round;
    Text error;
    ck_assert(game_init(&game, &(Setup){.deal.level = level}, NULL, &error));
    ck_assert(round_solve(round, &error));
    while (!round_is_over(round))
        round_take(round, move_of_end(table_best(&round->table, round_position(round).state.span)));

    ck_assert_int_eq(round_winner(round), game.seat);
    ck_assert_int_eq(next_game_allows(&game, REQUEST_NEXT_LEVEL), level != LEVEL_HARD);
    game_free(&game);
}
