/* Each claim of the coach's methods, held against brute force. */
#include <stdlib.h>

#include "coach/proof.h"
#include "coach/review.h"
#include "session/aids.h"
#include "support/oracle.h"
#include "support/player.h"
#include "support/shell.h"
#include "support/suite.h"

static Proof proof;
static Blocks blocks;
static Aids aids;

static int64_t oracle_value(const Row *row, Span span, End end) {
    return oracle_margin(row, span) - oracle_loss(row, span, end);
}

/* The pile at `first`, less the next, plus the next, up to `last`. */
static int64_t in_turn(const Row *row, int first, int last) {
    int64_t sum = 0;
    for (int k = first; k <= last; k++)
        sum += (k - first) % 2 ? -row->piles[k] : row->piles[k];
    return sum;
}

static bool has_peak(const int64_t *values, int count) {
    for (int k = 1; k + 1 < count; k++)
        if (values[k] >= values[k - 1] && values[k] >= values[k + 1])
            return true;
    return false;
}

/* The definitions over again, on plain arrays. */
static Skill simplest_skill(const Row *row, End played) {
    const int n = row->count;
    const Span all = row_span(row);
    int64_t values[ORACLE_LIMIT];
    memcpy(values, row->piles, (size_t)n * sizeof *values);
    Span left = all;
    if (n > 2 && has_peak(values, 3)) {
        values[2] += values[0] - values[1];
        left.i = 2;
    }
    if (span_length(left) > 2 && has_peak(values + n - 3, 3)) {
        values[n - 3] += values[n - 1] - values[n - 2];
        left.j = n - 3;
    }
    if (!has_peak(values + left.i, span_length(left)))
        return SKILL_LOOK_AHEAD;

    const Span rest = span_after(all, played);
    const int64_t sure = played == END_RIGHT ? in_turn(row, 0, n - 1) : -in_turn(row, 0, n - 1);
    const int64_t at_most = row_end(row, all, played) - llabs(in_turn(row, rest.i, rest.j));
    const bool by_colours =
        n % 2 ? at_most < oracle_margin(row, all) : sure > oracle_value(row, all, played);
    return by_colours ? SKILL_COLOURS : SKILL_FUSING;
}

TEST(the_simplest_method_is_named_and_its_end_is_best) {
    Rng rng = {11};
    int named[SKILL_COUNT] = {0};
    for (int pass = 0; pass < 3000; pass++) {
        int64_t piles[11];
        const Row row = oracle_random_row(&rng, piles, 11);
        const Span all = row_span(&row);
        Table table;
        if (row.count < 2)
            continue;
        ck_assert(table_init(&table, &GAME_CLASSIC, &row, NULL));

        proof_of_move(&proof, &table, all);
        const End worse = end_other(proof.better);
        REQUIRE(oracle_loss(&row, all, proof.better) == 0, "%s", SPELL(&row));
        if (oracle_loss(&row, all, worse) > 0) {
            REQUIRE(proof.skill == simplest_skill(&row, worse), "%s", SPELL(&row));
            named[proof.skill]++;
        }
        table_free(&table);
    }
    ck_assert(named[SKILL_LOOK_AHEAD] > 100 && named[SKILL_COLOURS] > 100 &&
              named[SKILL_FUSING] > 30);
}

/* Reads "wins by at least 3" and its kin as a final lead; false if the text has none. */
static bool read_bound(const char *text, bool at_least, int64_t *bound) {
    const char *wins = strstr(text, at_least ? "wins by at least " : "wins by at most ");
    const char *loses = strstr(text, at_least ? "loses by at most " : "loses by at least ");
    const char *found = wins ? wins : loses;
    *bound = found ? strtoll(found + strcspn(found, "0123456789"), NULL, 10) * (wins ? 1 : -1) : 0;
    return found || strstr(text, at_least ? "at worst ties" : "at best ties");
}

TEST(the_bounds_that_colours_state_are_true_and_decide) {
    Rng rng = {12};
    int stated[2] = {0};
    for (int pass = 0; pass < 2500; pass++) {
        int64_t piles[12];
        const Row row = oracle_random_row(&rng, piles, 12);
        Game game;
        Text error;
        if (row.count < 5)
            continue;
        ck_assert(game_init(&game, &(Setup){.mode = MODE_HOTSEAT}, &row, &error));
        for (int made = pass % 3; made > 0; made--)
            round_take(&game.round, move_of_end(rng_between(&rng, 0, 1) ? END_LEFT : END_RIGHT));

        const Position at = round_position(&game.round);
        Notes notes = {0};
        review_prove(&proof, &game, game.round.made);
        review_explain(&game, game.round.made, &notes);
        game_free(&game);
        if (proof.skill != SKILL_COLOURS)
            continue;

        const int64_t lead = position_lead(&at, at.turn);
        const int64_t best = lead + oracle_margin(&row, at.state.span);
        const int64_t worse = lead + oracle_value(&row, at.state.span, end_other(proof.better));
        const bool is_even = span_length(at.state.span) % 2 == 0;
        int64_t bound = 0;
        REQUIRE(read_bound(notes.items[0].text.s, is_even, &bound), "%s", notes.items[0].text.s);
        REQUIRE(is_even ? worse < bound && bound <= best : worse <= bound && bound < best, "%s: %s",
                SPELL(&row), notes.items[0].text.s);
        stated[is_even]++;
    }
    ck_assert(stated[0] > 50 && stated[1] > 50);
}

TEST(peaks_fused_by_hand_in_any_order_give_the_best_end_and_the_margin) {
    Rng rng = {13};
    for (int pass = 0; pass < 1500; pass++) {
        int64_t piles[12];
        const Row row = oracle_random_row(&rng, piles, 12);
        const Span all = row_span(&row);
        aids = (Aids){.round = &(Round){.row = row}, .blocks = true};

        for (aids_blocks(&aids, &blocks); blocks_count_peaks(&blocks) > 0;
             aids_blocks(&aids, &blocks)) {
            aids.pointed = (int)rng_between(&rng, 0, row.count - 1);
            const bool is_peak = blocks_is_peak(&blocks, blocks_place_of(&blocks, aids.pointed));
            aids_perform(&aids, REQUEST_FUSE_NAMED);
            REQUIRE(aids.refused == !is_peak, "%s", SPELL(&row));
            if (is_peak && rng_between(&rng, 0, 4) == 0)
                aids_perform(&aids, REQUEST_UNFUSE);
        }

        const bool left_is_larger = blocks.items[0].value >= blocks.items[blocks.count - 1].value;
        REQUIRE(oracle_loss(&row, all, left_is_larger ? END_LEFT : END_RIGHT) == 0, "%s",
                SPELL(&row));
        REQUIRE(player_count_margin(&blocks) == oracle_margin(&row, all), "%s", SPELL(&row));
    }
}

TEST(a_seat_is_proved_for_the_side_that_wins) {
    Rng rng = {14};
    for (int pass = 0; pass < 1000; pass++) {
        int64_t piles[11];
        const Row row = oracle_random_row(&rng, piles, 11);
        const int64_t par = oracle_margin(&row, row_span(&row));
        Game game;
        Text error;
        if (par == 0)
            continue;
        ck_assert(game_init(&game, &(Setup){0}, &row, &error));

        Notes notes = {0};
        int64_t bound = 0;
        review_explain(&game, DECISION_SEAT, &notes);
        const char *text = notes.items[0].text.s;
        if (read_bound(text, true, &bound))
            REQUIRE(bound > 0 && bound <= par, "%s", text);
        else
            ASSERT_HAS(
                text,
                text_format(" %s: the %s seat wins.", NUM(par), par > 0 ? "first" : "second").s);
        game_free(&game);
    }
}

TEST(each_method_is_told_in_numbers_from_the_board) {
    static const char *const cases[][2] = {
        {"3 9 1 2", "The 3 on the left opens the way to the 9, and then you get the 1: 3 - 9 + 1 = "
                    "-5. The 2 on the right counts in full. So the right end is better."},
        {"11 17 5 3 20 13",
         "The 13 on the right opens the way to the 20, and then you get the 3: 13 - 20 + 3 = -4."},
        {"9 2 1 4",
         "No pile in 9 2 1 4 is a trap, so the larger end is safe. So the left end is better."},
        {"1 5 2", "Fusing 1 - 5 + 2 = -2 leaves -2. Both ends are worth the same."},
        {"13 18 4 12 4 18 10 7 17 1",
         "* 13 + 4 + 4 + 10 + 17 = 48, o 18 + 12 + 18 + 7 + 1 = 56. Taking o every turn, starting "
         "on the right, wins by at least 8."},
        {"4 1 7 10 3 6 11 2 6 20 19 18 14",
         "6 - 20 + 19 = 5, 5 - 18 + 14 = 1 leaves 4 1 0 -3 1. So the left end is better."},
    };
    for (int k = 0; k < COUNT_OF(cases); k++)
        ASSERT_HAS(shell_output(text_format("stonegame play %s --hint=why", cases[k][0]).s),
                   cases[k][1]);
}

TEST(a_review_gives_a_reason_for_each_loss_and_judges_a_chosen_seat) {
    shell_output("printf '%s\\n' l l l l l | stonegame play 13 18 4 12 4 18 10 7 17 1");
    const char *json = shell_output("stonegame review --json");
    ASSERT_HAS(json, "\"reasons\":[\"colours\",null,");
    ASSERT_LACKS(json, "wrong_seat");

    shell_output("printf '%s\\n' first l l | stonegame play 1 5 2 --seat choose");
    ASSERT_HAS(shell_output("stonegame review --json"),
               "\"reasons\":[null,null,null],\"wrong_seat\":true}");
    const char *review = shell_output("stonegame review");
    ASSERT_HAS(
        review,
        "The first mistake is the seat: moving first, you lose by 2. Moving second, you win by 2.");
    ASSERT_HAS(review, "accuracy 0% (0 of 1). Mistakes: 1.");

    shell_output("printf '%s\\n' second l | stonegame play 1 5 2 --seat choose");
    ASSERT_HAS(shell_output("stonegame review --json"), "\"wrong_seat\":false}");
    shell_output("printf '%s\\n' second l swap l l | stonegame play 1 5 2 --seat choose");
    ASSERT_LACKS(shell_output("stonegame review --json"), "wrong_seat");
}
