/* The five levels: their rows, their tutorials and their stars. */
#include "coach/levels.h"
#include "coach/progress.h"
#include "session/activity.h"
#include "support/oracle.h"
#include "support/player.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"
#include <ctype.h>

static Referee referee;

enum { THUMBS = 12 };

static int64_t pile_in(const Row *row, Span span, End end, int depth) {
    return depth < span_length(span) ? row->piles[end == END_LEFT ? span.i + depth : span.j - depth]
                                     : 0;
}

static int64_t in_turn(const Row *row, Span span, End end, int piles) {
    int64_t sum = 0;
    for (int k = 0; k < piles; k++)
        sum += (k % 2 ? -1 : 1) * pile_in(row, span, end, k);
    return sum;
}

/* Cheap rules, some of which the dealer has never heard of. */
static int64_t liking(int thumb, const Row *row, Span span, End end, End replied) {
    const Span rest = span_after(span, end);
    const int64_t pile = pile_in(row, span, end, 0);
    const int64_t ahead = pile - max_i64(row->piles[rest.i], row->piles[rest.j]);
    const int count = span_length(span);
    const int64_t likings[THUMBS] = {
        pile,
        ahead,
        in_turn(row, span, end, 2),
        end == replied,
        count % 2 ? ahead : in_turn(row, span, end, count),
        in_turn(row, span, end, 3),
        in_turn(row, span, end, 4),
        in_turn(row, span, end, 7),
        -pile,
        -pile_in(row, span, end, 1),
        pile + pile_in(row, span, end, 2),
        end != replied,
    };
    return likings[thumb];
}

static bool thumb_wins(int thumb, End on_tie, const Table *table, Seat seat) {
    Position at = {.state = table_start(table)};
    for (End replied = 0; span_length(at.state.span) > 0;) {
        End end = table_best(table, at.state.span);
        if (at.turn != seat)
            replied = end;
        else if (span_length(at.state.span) > 1)
            end = liking(thumb, &table->row, at.state.span, end_other(on_tie), replied) >
                          liking(thumb, &table->row, at.state.span, on_tie, replied)
                      ? end_other(on_tie)
                      : on_tie;
        position_take(&at, move_of_end(end));
    }
    return position_lead(&at, seat) > 0;
}

TEST_EACH(from_the_third_level_no_cheap_rule_wins_two_rows_in_five, 3) {
    enum { ROWS = 60, IN_CONTRACT = 5 };
    const Level step = (Level)(LEVEL_HARD + _i);
    int wins[THUMBS][2] = {{0}};
    int first_wins = 0;
    for (int pass = 0; pass < ROWS; pass++) {
        Game game = level_deal(game_level_setup(step, (uint64_t)pass * 1000), PURPOSE_LEVEL);
        const Row *row = &game.round.row;
        const int64_t par = oracle_margin(row, row_span(row));
        const Seat seat = par > 0 ? SEAT_FIRST : SEAT_SECOND;
        ck_assert(par != 0 && (step == LEVEL_MASTER ? abs_i64(par) <= 6 : seat == game.seat));
        ck_assert_int_eq(row->count, step == LEVEL_MASTER ? 15 : 13);

        first_wins += seat == SEAT_FIRST;
        for (int k = 0; k < 2 * THUMBS; k++)
            wins[k / 2][k % 2] +=
                thumb_wins(k / 2, k % 2 ? END_RIGHT : END_LEFT, &game.round.table, seat);
        game_free(&game);
    }

    for (int k = 0; k < 2 * THUMBS; k++)
        ck_assert_msg(wins[k / 2][k % 2] <= (k / 2 < IN_CONTRACT ? 0 : ROWS * 2 / 5),
                      "rule %d wins %d", k / 2, wins[k / 2][k % 2]);
    ck_assert(step != LEVEL_MASTER || (first_wins > 20 && first_wins < 40));
}

/* These rows are a promise to users: never change them. */
TEST_EACH(no_level_falls_to_one_key_pressed_every_turn, STARRED_LEVELS) {
    for (int pass = 0; pass < 20; pass++) {
        Game game = level_deal(game_level_setup((Level)_i, (uint64_t)pass * 1000), PURPOSE_LEVEL);
        Round *round = &game.round;
        const Seat seat = round_best_margin(round, SEAT_FIRST) > 0 ? SEAT_FIRST : SEAT_SECOND;

        for (const char *key = "LR"; *key; key++) {
            for (round_truncate(round, 0); !round_is_over(round);) {
                const Position at = round_position(round);
                round_take(round,
                           move_of_end(at.turn == seat ? (End)*key
                                                       : table_best(&round->table, at.state.span)));
            }
            ck_assert_int_ne(round_winner(round), seat);
        }
        game_free(&game);
    }
}

TEST(the_top_levels_deal_for_either_seat) {
    ck_assert_str_eq(shell_output("stonegame deal --seed 1 --level expert; stonegame deal --seed 1 "
                                  "--level expert --seat second;"
                                  "stonegame deal --seed 1 --level master"),
                     "8 1 5 12 3 4 17 13 15 12 11 18 12\n15 14 3 17 8 7 19 6 16 7 4 11 15\n-8 -6 "
                     "-3 6 19 13 18 2 -4 0 8 16 9 -1 12\n");
    ck_assert_str_eq(shell_output("stonegame deal --level master --seat second --count 20 | "
                                  "stonegame solve --print winner | uniq"),
                     "second\n");
    ASSERT_HAS(shell_output("stonegame play --level master"), "first or second?");
    ASSERT_HAS(shell_output("stonegame play --level master --seat first"), "You can win this row.");
    shell_refused("stonegame play --level expert --rules 877", 2, "even count");
}

static void enter(Session *session, Level step) {
    Saved saved = {0};
    Text error;
    ck_assert(
        activity_open(&saved, session, (Activity){.kind = ACTIVITY_LEVEL, .level = step}, &error));
    player_open(&referee, session, &saved);
}

TEST(fusing_peaks_wins_every_star) {
    Session session = {.settings = settings_default()};
    enter(&session, LEVEL_EASY);
    for (Level step = LEVEL_EASY; step <= LEVEL_MASTER; step++) {
        const Game *game = referee_game(&referee);
        ck_assert(game->purpose == PURPOSE_TUTORIAL && game->deal.level == step);
        player_finish(&referee, true);

        for (int star = 1; star <= STARS_PER_LEVEL; star++) {
            const LevelProgress progress = level_progress_read();
            ck_assert_int_eq(level_progress_current(&progress), step);
            ck_assert_int_eq(referee_perform(&referee, REQUEST_NEW_ROW), RESULT_BEGUN);
            player_finish(&referee, true);
            ck_assert(referee.earned_star && referee.stars == star);
        }
        ck_assert_int_eq(referee_perform(&referee, REQUEST_NEXT_LEVEL),
                         step < LEVEL_MASTER ? RESULT_BEGUN : RESULT_REFUSED);
    }
    referee_free(&referee);

    const char *json = shell_output("stonegame stats --json");
    ASSERT_HAS(json, "\"path\":{\"easy\":3,\"medium\":3,\"hard\":3,\"expert\":3,\"master\":3}");
    ASSERT_HAS(json, "{\"games\":15,\"wins\":15,\"draws\":0,\"losses\":0,\"assisted\":0,");
    ASSERT_HAS(json, "\"count\":{\"decisions\":3,\"right\":3}");
    enter(&session, LEVEL_HARD);
    ck_assert_int_eq(referee_game(&referee)->purpose, PURPOSE_LEVEL);
    referee_free(&referee);
}

/* The two records are the same byte for byte, as they are when both games start in one second. */
TEST(the_same_win_again_is_not_told_of_the_first_ones_star) {
    for (int game = 0; game < 2; game++) {
        Session session = {.settings = settings_default()};
        Saved saved = activity_next_at_level(&session, &(Game){0}, REQUEST_NEW_ROW);
        saved.record.game.started = 1;
        player_open(&referee, &session, &saved);
        player_finish(&referee, true);
        ck_assert_int_eq(referee.earned_star, game == 0);
        const Path path = referee.saved.archived.path;
        referee_free(&referee);

        /* A name has the clock's nanoseconds after the start, so make sure that this one sorts
         * first. */
        const int before_them = (int)(strstr(path.s, "01Z-") - path.s);
        ck_assert_int_eq(
            rename(path.s, text_format("%.*s01Z-000000000-%d.txt", before_them, path.s, game).s),
            0);
    }
}

TEST(a_star_needs_a_first_win_without_help_from_the_levels_seat) {
    static const Request spoilers[] = {REQUEST_COLOURS, REQUEST_BLOCKS, REQUEST_HINT,
                                       REQUEST_EXPLORE};
    Session session = {.settings = settings_default()};
    enter(&session, LEVEL_MEDIUM);
    for (int k = 0; k < COUNT_OF(spoilers); k++) {
        referee_perform(&referee, REQUEST_NEW_ROW);
        referee_perform(&referee, spoilers[k]);
        player_finish(&referee, true);
        referee.wanted_hint = HINT_AUTO;
        referee_perform(&referee, REQUEST_REMATCH);
        player_finish(&referee, true);
        ck_assert(referee_game(&referee)->standing == STANDING_UNAIDED && !referee.earned_star);
    }
    referee_perform(&referee, REQUEST_NEW_ROW);
    player_finish(&referee, false);
    referee_free(&referee);

    static const Setup others[] = {{.deal.level = LEVEL_HARD},
                                   {.opponent = STRATEGY_GREEDY},
                                   {.deal.piles = 4},
                                   {.deal = {.has_range = true, .low = 1, .high = 9}},
                                   {.seed = 9}};
    for (int k = 0; k < COUNT_OF(others); k++) {
        Saved saved = {0};
        Text error;
        ck_assert(game_init(&saved.record.game, &others[k], NULL, &error));
        player_open(&referee, &session, &saved);
        player_finish(&referee, true);
        referee_free(&referee);
    }
    ASSERT_HAS(shell_output("stonegame stats --json"),
               "\"path\":{\"easy\":1,\"medium\":0,\"hard\":0,");
}

/* Numbers count, but the lines and stones do not. */
static int count_words(const char *screen) {
    int words = 0;
    for (bool counted = false; *screen; screen++) {
        words += !counted && isalnum((unsigned char)*screen);
        counted = (counted || isalnum((unsigned char)*screen)) && !isspace((unsigned char)*screen);
    }
    return words;
}

TEST(enter_opens_the_tutorial_once_and_then_rows_for_stars) {
    Pty *pty = pty_open(80, 24, "--seed 1 --delay 0");
    pty_press(pty, "\r", "Your move.");
    ASSERT_HAS(pty_screen(pty), "The larger total wins.");
    ck_assert_int_le(count_words(pty->text), 45);

    pty_press(pty, "r", "Your 12 opened the way to the 18, and the computer took it.");
    pty_press(pty, "\r", "Look ahead. Behind the 12 on the right is the 18");
    pty_press(pty, "lr", "+4: you finish 4 ahead if both play their best.");
    pty_press(pty, "r", "without help earns a star");

    pty_press(pty, "\r", "easy ☆☆☆ · move 1 of 6");
    pty_press(pty, "rrl", "A star: 1 of 3 on easy.");
    ASSERT_LACKS(pty_screen(pty), "with help");
    pty_press(pty, "+", "medium · tutorial");
    pty_escape(pty);
    pty_expect(pty, "‹ easy ★☆☆ ›");
    pty_press(pty, "\r", "easy ★☆☆ · move 1 of 6");
    pty_press(pty, "i", "easy · tutorial");
    pty_quit(pty);
}

TEST(the_fusing_tutorial_says_why_and_survives_leaving) {
    const char *told =
        shell_output("printf '%s\\n' menu 'path hard' 'fuse 20' | stonegame --plain --seed 1");
    ASSERT_HAS(told, "hard - tutorial");
    ASSERT_HAS(told, "A peak is a pile at least as large as both its neighbours.");
    ASSERT_HAS(told, "Take the 10, and the computer can do no better than the larger 20");
    ASSERT_HAS(told, "+10    -20    +10  = 0");
    ASSERT_HAS(shell_output("stonegame resume"), "hard - tutorial");
}

TEST(fusing_is_plain_to_see_and_esc_leaves_it) {
    Pty *pty = pty_open(80, 24, "--seed 1 --delay 0 --level hard");
    pty_press(pty, "\r" RIGHT, "FUSING: arrows pick a peak");
    ASSERT_LACKS(pty_screen(pty), "▲");
    ASSERT_HAS(pty->text, "move 2 of 13");
    ASSERT_LACKS(pty_escape(pty), "FUSING");
    pty_press(pty, RIGHT, "move 4 of 13");
    pty_quit(pty);
}

TEST(negative_piles_are_introduced_with_the_first_row_that_has_one) {
    ASSERT_HAS(shell_output("printf '%s\\n' menu 'level master' | stonegame --plain --seed 1"),
               "Some piles are negative: whoever takes the -7 loses 7");
    ASSERT_HAS(shell_output("stonegame play 3 -9 1"), "whoever takes the -9 loses 9");
    ASSERT_LACKS(shell_output("stonegame play 3 9 1"), "negative");
}

TEST(the_footer_offers_an_aid_from_the_level_that_teaches_it) {
    static const char *const levels[] = {"easy", "medium", "hard"};
    for (int k = 0; k < COUNT_OF(levels); k++) {
        Pty *pty = pty_open(80, 24, text_format("play --delay 0 --level %s", levels[k]).s);
        const char *screen = pty_screen(pty);
        ck_assert_int_eq(strstr(screen, "c colours") != NULL, k >= 1);
        ck_assert_int_eq(strstr(screen, "b fusing") != NULL, k >= 2);
        ck_assert_int_eq(strstr(screen, "p pencil") != NULL, k >= 2);
        pty_press(pty, "?", "Colour every second pile");
        pty_expect(pty, "Start or stop fusing");
        pty_quit(pty);
    }
}

TEST(help_that_costs_the_star_asks_once) {
    Pty *pty = pty_open(80, 24, "--seed 1 --delay 0");
    pty_press(pty, "\rnb", "would earn no star");
    ASSERT_HAS(pty_escape(pty), "easy ☆☆☆ · move 1");
    pty_press(pty, "trrl", "A star: 1 of 3"); /* a move answers no, too */

    pty_press(pty, "\rcc", "with help: no star");
    pty_press(pty, "t", "j=0");
    pty_press(pty, "nh\r", "with help: no star");
    pty_quit(pty);

    pty = pty_open(80, 24, "play --seed 9 --hint");
    pty_press(pty, "c", "Colours");
    pty_quit(pty);

    const char *told = shell_output("printf '%s\\n' colours hint | stonegame play --seed 20");
    ck_assert_int_eq(count_of(told, "earns no star"), 1);
}

TEST(pencil_marks_nest_stay_and_cost_no_star) {
    Pty *pty = pty_open(80, 24, "--seed 1 --delay 0");
    pty_press(pty, "\rnp7", "Make a group with Space first");
    pty_press(pty, "  -91\177", "[-9]");
    pty_press(pty, "  42", "[42]");
    pty_press(pty, RIGHT " ", "A group grows to the right.");
    pty_press(pty, "\rr", "move 3 of 6");
    ASSERT_HAS(pty_screen(pty), "─ -9 ─");
    ASSERT_HAS(pty->text, "─ 42 ─");
    pty_press(pty, "rl", "A star: 1 of 3");

    pty_press(pty, "\rp 5\177\177", "PENCIL");
    ASSERT_LACKS(pty_screen(pty), "└");
    pty_quit(pty);
}

TEST(the_statistics_drill_the_weakest_method) {
    shell_output("printf '%s\\n' r l | stonegame play 3 9 1 2; printf '%s\\n' first l l | "
                 "stonegame play 1 5 2 --seat choose");
    ASSERT_HAS(shell_output("stonegame stats --json"),
               "\"uncover\":{\"decisions\":2,\"right\":2},");
    ASSERT_HAS(shell_output("stonegame stats"), "Counting       0%  0 of 1  practise this");
    shell_output("echo l | stonegame hotseat 1"); /* so that the statistics hold memory */
    ASSERT_HAS(shell_output("printf '%s\\n' menu drill | stonegame --plain"), "Drill - Count");

    Pty *pty = pty_open(80, 24, "--seed 1");
    pty_open_more(pty, "Statistics");
    pty_press(pty, "d", "Drill · Count");
    pty_quit(pty);
}

TEST(both_front_ends_drill_whichever_game_is_chosen) {
    ASSERT_HAS(shell_output("printf '%s\\n' menu drill | stonegame --game ii"), "Drill - ");
    Pty *pty = pty_open(80, 24, "--game ii");
    pty_open_more(pty, "Statistics");
    pty_press(pty, "d", "Drill · ");
    pty_quit(pty);
}
