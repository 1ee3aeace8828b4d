/* Two people: the running score, matches, bidding and head-to-head records. */
#include <stdlib.h>

#include "base/rng.h"
#include "game/hotseat.h"
#include "session/referee.h"
#include "support/oracle.h"
#include "support/player.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

#define GAMES ".local/share/stonegame/games"
#define SIX "l l l l l l "

static Referee referee;

static const char *say(const char *words, const char *arguments) {
    return shell_output(text_format("printf '%%s\\n' %s | stonegame %s", words, arguments).s);
}

static void open_hotseat(Session *session, Setup setup) {
    Saved saved = {0};
    Text error;
    setup.mode = MODE_HOTSEAT;
    ck_assert(game_init(&saved.record.game, &setup, NULL, &error));
    player_open(&referee, session, &saved);
}

static void ask(Request request) {
    ck_assert_int_ne(referee_perform(&referee, request), RESULT_REFUSED);
}

/* Plays the row at random, keeping the totals by seat as an onlooker would. */
static int64_t play_out(Rng *rng) {
    const Row *row = &referee_game(&referee)->round.row;
    int64_t lead = 0;
    for (int i = 0, j = row->count - 1, sign = 1; i <= j; sign = -sign) {
        const bool left = rng_next(rng) % 2;
        lead += sign * row->piles[left ? i++ : j--];
        ask(left ? REQUEST_LEFT : REQUEST_RIGHT);
    }
    return lead;
}

static void require_round_trip(void) {
    char *text = record_write(&referee.saved.record);
    char *copy = strdup(text);
    Record read;
    Text error;
    ck_assert_msg(record_read(copy, strlen(copy), &read, &error), "%s\n%s", error.s, text);
    char *again = record_write(&read);
    ck_assert_str_eq(again, text);
    record_free(&read);
    free(again);
    free(copy);
    free(text);
}

TEST_EACH(a_match_ends_exactly_when_it_is_decided, 24) {
    Session session = {0};
    Rng rng = {(uint64_t)_i};
    const int best_of = 1 + _i % 6;
    const bool bids = _i >= 12;
    const Deal deal = {.level = LEVEL_RANDOM, .piles = 4, .has_range = true, .low = -1, .high = 2};
    open_hotseat(&session,
                 (Setup){.deal = deal, .seed = rng.state, .best_of = best_of, .bids = bids});
    const Game *game = referee_game(&referee);

    int wins[2] = {0, 0};
    for (int row = 0;; row++) {
        int first = row % 2;
        const int64_t price = bids ? (int64_t)(rng_next(&rng) % 3) - 1 : 0;
        if (bids) {
            const bool picks_first = rng_next(&rng) % 2;
            ck_assert(!referee_allows(&referee, REQUEST_FIRST));
            referee.offer = price;
            ask(REQUEST_BID);
            require_round_trip();
            ask(picks_first ? REQUEST_FIRST : REQUEST_SECOND);
            first = picks_first ? !first : first;
        }
        ck_assert_str_eq(game_name(game, SEAT_FIRST), first ? "Player 2" : "Player 1");

        const int64_t lead = play_out(&rng) - price;
        wins[lead > 0 ? first : !first] += lead != 0;
        require_round_trip();
        ck_assert(hotseat_score(game).wins[0] == wins[0] && hotseat_score(game).wins[1] == wins[1]);
        ck_assert(!referee_allows(&referee, REQUEST_UNDO) &&
                  !referee_allows(&referee, REQUEST_NEW_ROW));

        const bool decided = row + 1 == best_of || abs(wins[0] - wins[1]) > best_of - row - 1;
        ck_assert_int_eq(hotseat_is_finished(game), decided);
        ck_assert_int_eq(referee_allows(&referee, REQUEST_NEXT_ROW), !decided);
        if (decided)
            break;
        ask(REQUEST_NEXT_ROW);
    }

    referee_free(&referee);
    ck_assert_str_eq(shell_output("ls " GAMES " | wc -l"), "1\n");
    ASSERT_HAS(shell_output("stonegame stats --json"),
               text_format("\"wins\":[%d,%d]", wins[0], wins[1]).s);
}

TEST_EACH(at_the_fair_price_best_play_draws, 20) {
    Session session = {0};
    const Deal deal = {
        .level = LEVEL_RANDOM, .piles = 1 + _i % 9, .has_range = true, .low = -9, .high = 9};
    open_hotseat(&session, (Setup){.deal = deal, .seed = (uint64_t)_i, .bids = true});
    const Round *round = &referee_game(&referee)->round;

    referee.offer = oracle_margin(&round->row, row_span(&round->row));
    ck_assert_int_eq(round_fair_price(round), referee.offer);
    ask(REQUEST_BID);
    ask(_i % 2 ? REQUEST_FIRST : REQUEST_SECOND);
    while (!round_is_over(round))
        ask(table_best(&round->table, round_position(round).state.span) == END_LEFT
                ? REQUEST_LEFT
                : REQUEST_RIGHT);
    ck_assert_int_eq(round_winner(round), SEAT_NEITHER);
    referee_free(&referee);
}

TEST(bidding_in_plain_lines) {
    const char *told = say("first 'bid x' 'bid 9' undo 'bid -2' second r l r l par next",
                           "hotseat 3 9 1 2 --bid --names Ann,Bo");
    ASSERT_HAS(told, "\"first\" does not apply just now.");
    ASSERT_HAS(told, "\"x\" is no price");
    ASSERT_HAS(told, "Ann's price for moving first is -2. Bo, will you move first or second?");
    ASSERT_HAS(told, "Bo wins, 12 to 5. (after a price of -2)");
    ASSERT_HAS(told, "The fair price is 7. At -2, with best play: Ann wins by 9.");
    ASSERT_HAS(told, "Bo, name the price of moving first.");
    ASSERT_HAS(shell_output("stonegame review --json"), "\"first\":3,\"second\":12,\"par\":7,");
    ASSERT_HAS(shell_output("stonegame review --json"), "\"price\":-2,\"wrong_seat\":true}");
}

TEST(a_price_is_typed_or_stepped) {
    Pty *pty = pty_open(80, 24, "hotseat 3 9 1 2 --bid --names Ann,Bo");
    pty_press(pty, "-13\177", "← -1 →");
    pty_press(pty, RIGHT UP UP, "← 2 →");
    pty_press(pty, "7\r", "Ann's price for moving first is 7.");
    pty_press(pty, "1", "Bo moves first, for a price of 7.");
    pty_press(pty, "rlll", "A draw, 4 each.");
    pty_press(pty, "h", "The fair price is 7.");
    pty_click(pty, " Enter new row ");
    pty_expect(pty, "Rows won so far: Ann 0, Bo 0, drawn 1.");
    pty_quit(pty);
}

TEST(new_rows_keep_a_running_score_of_first_results) {
    /* Ann wins, and then loses that row after an undo; Bo begins the next, and again after a skip.
     */
    const char *told =
        say("r l l l undo undo r l new new", "hotseat 3 9 1 2 --names Ann,Bo --seed 1");
    ASSERT_HAS(told, "Bo wins, 12 to 3.");
    ASSERT_HAS(told, "Rows won so far: Ann 1, Bo 0.\nPiles: 17 1 4 12 5 13\nBo to move.");
    ASSERT_LACKS(strstr(told, "Piles: 17 1 4"), "Ann to move.");

    say("r l l l return r l l l rematch r l l l", "hotseat 3 9 1 2 --names 'B\"o\\,Ann'");
    ASSERT_HAS(say("r l l l", "hotseat 3 9 1 2 --names Bo,ANN"), "Bo wins");
    ASSERT_HAS(shell_output("stonegame stats --json"),
               "\"rivals\":[{\"names\":[\"Ann\",\"Bo\"],\"wins\":[1,1],\"draws\":0},"
               "{\"names\":[\"B\\\"o\\\\\",\"Ann\"],\"wins\":[2,1],\"draws\":0}]");
    ASSERT_HAS(shell_output("stonegame stats"), "Ann 1, Bo 1\n");
}

TEST(a_match_is_resumed_between_rows_and_reviewed_whole) {
    say(SIX, "hotseat --match 3 --seed 1 --names Ann,Bo --record copy");
    shell_output("cp copy stale");
    ASSERT_HAS(shell_output("stonegame review"), "Best of 3: Ann 0, Bo 1.");
    ASSERT_HAS(say("next r l r r l l", "resume"), "Best of 3: Ann 1, Bo 1.");
    ASSERT_HAS(say("next " SIX, "resume"), "wins the match, 2 to 1!");
    shell_refused("stonegame resume", 1, "no unfinished game");

    const char *review = shell_output("stonegame review");
    ASSERT_HAS(review, "Best of 3 - row 1 - easy\nPiles: 20 19 13 18 9 9");
    ASSERT_HAS(review, "Best of 3 - row 3");
    ASSERT_HAS(shell_output("stonegame review --json"),
               "\"finished\":true,\"rows\":[{\"seat\":\"first\",\"piles\":[20,19,");

    Pty *pty = pty_open(80, 24, "review");
    pty_expect(pty, "row 1");
    pty_press(pty, DOWN DOWN DOWN UP, "row 2");
    pty_expect(pty, "wins the match");
    pty_quit(pty);

    /* The match went on without the copy, which can then add nothing to the score. */
    const Text before = text_of(strstr(shell_output("stonegame stats --json"), "\"rivals\""));
    ASSERT_HAS(say("next " SIX, "resume stale"), "practice");
    ASSERT_HAS(shell_output("stonegame stats --json"), before.s);
}

TEST(a_stored_match_opens_whole_and_a_damaged_one_names_its_line) {
    static const char *const damages[][2] = {
        {"s/RLRL/RLR/", "Line 10"},          {"s/second 7/third 7/", "Line 10"},
        {"s/ 5 2$/ 5 2;/", "Line 10"},       {"s/match: 5/match: 2/", "Line 10"},
        {"s/price: 4/price: x/", "Line 12"}, {"/^price/d", "Line 12"},
        {"s/hotseat/play/", "Line 9"},       {"s/record 2/record 1/", "Line 9"},
    };
    shell_output("cp \"$PROJECT\"/tests/samples/record-2-match.txt sample");
    ASSERT_HAS(say("row", "resume sample"), "Best of 5: Ann 1, 小明 0, drawn 1.");
    for (int k = 0; k < COUNT_OF(damages); k++)
        shell_refused(text_format("sed '%s' sample >bad; stonegame resume bad", damages[k][0]).s, 2,
                      damages[k][1]);
    shell_refused("stonegame hotseat 3 9 1 2 --match 3 --piles 2", 2, "No row of 2 piles");
    shell_refused("stonegame hotseat --match 0", 2, "1 to 99");
}

TEST(the_card_sets_up_a_match_and_remembers_it) {
    Pty *pty = pty_open(80, 24, "");
    pty_press(pty, "j\rAnn", "Enter next name");
    pty_press(pty, "\r", "type a name");
    pty_press(pty, "Ann", "Enter play");
    pty_screen(pty);
    pty_press(pty, "\r", "The two names must differ.");
    pty_press(pty, "\025Bo" DOWN DOWN RIGHT RIGHT DOWN RIGHT, "best of 5");
    pty_press(pty, "\r", "Best of 5 · row 1");
    pty_expect(pty, "name the price");
    pty_quit(pty);

    /* The card's answers are the card's alone, but for the names. */
    ASSERT_LACKS(say("row", "hotseat"), "Best of");
    ASSERT_HAS(say("menu 'set match 3' 'set bidding on' hotseat", "play"), "Best of 3 - row 1");
    ASSERT_HAS(say("l l", "hotseat 2 9 --names bo,Ann"), "Ann wins");

    pty = pty_open(80, 24, "");
    pty_press(pty, "j\r", "Wins so far: Ann 1, Bo 0");
    pty_press(pty, "Cy,", "Cy");
    ASSERT_LACKS(pty_screen(pty), "Wins so far");
    pty_press(pty, "\r", "Best of 5 · row 1");
    pty_expect(pty, "Cy");
    pty_quit(pty);
}

TEST(both_front_ends_retry_the_mistakes_of_a_matchs_earlier_row) {
    shell_output(
        "printf '%s\\n' l l l l next | stonegame hotseat 3 9 1 2 --match 3 --record game.txt");
    Pty *pty = pty_spawn(100, 60, "exec \"$STONEGAME\" review game.txt --plain");
    pty_press(pty, "row 1\rmistakes\r", "Mistake 1 of 2");
    pty_free(pty);

    pty = pty_open(80, 24, "review game.txt");
    pty_send(pty, UP);
    pty_press(pty, "x", "Mistake 1 of 2");
    pty_quit(pty);
}
