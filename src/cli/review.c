#include <stdio.h>

#include "cli/commands.h"
#include "cli/full_screen.h"
#include "cli/source.h"
#include "coach/critique.h"
#include "coach/review.h"
#include "game/hotseat.h"
#include "plain/plain.h"
#include "ui/screens/review.h"

static void print_reasons(const Game *game) {
    const Match *match = &game->match;
    Proof proof;
    for (Judgement judgement = REVIEW_START; review_next(match, &judgement);) {
        if (judgement.move > 0)
            putchar(',');
        if (judgement.loss == 0) {
            fputs("null", stdout);
            continue;
        }
        const bool has_proof = critique_prove(&proof, game, judgement.move);
        printf("\"%s\"", has_proof ? SKILL_NAMES[proof.skill] : "table");
    }
}

static void print_bidding(const Game *game) {
    const Match *match = &game->match;
    printf(",\"price\":%s", hotseat_awaits_price(game) ? "null" : NUM(match->price));
    if (!game->series.bids || game_awaits_seat(game))
        return;

    const Seat chosen = hotseat_chooser(game) ? seat_other(game->seat) : game->seat;
    printf(",\"wrong_seat\":%s", match_par(match, chosen) < 0 ? "true" : "false");
}

/* The fields of one row. The totals and par are the piles' own, whatever the price. */
static void print_row(const Game *game) {
    const Match *match = &game->match;
    const Position position = position_after(match, match->moves, match->made);
    output_json_row(match->rules, &match->row);
    putchar(',');
    output_json_moves(match->rules, match->moves, match->gone);
    printf(",\"first\":%s,\"second\":%s,\"par\":%s,\"losses\":[", NUM(position.scores[SEAT_FIRST]),
           NUM(position.scores[SEAT_SECOND]), NUM(match_fair_price(match)));
    for (Judgement judgement = REVIEW_START; review_next(match, &judgement);)
        printf("%s%s", judgement.move ? "," : "", NUM(judgement.loss));

    printf("],\"finished\":%s,\"reasons\":[", match_is_over(match) ? "true" : "false");
    print_reasons(game);
    putchar(']');
    if (game->chose_seat)
        printf(",\"wrong_seat\":%s", review_wrong_seat(game) ? "true" : "false");
    if (game->series.bids || match->price != 0)
        print_bidding(game);
}

static bool print_match(const Game *game, Text *error) {
    const Score score = hotseat_score(game);
    printf(",\"match\":{\"best_of\":%d,\"wins\":[%d,%d],\"draws\":%d,\"finished\":%s,\"rows\":[",
           game->series.best_of, score.wins[0], score.wins[1], score.draws,
           hotseat_is_finished(game) ? "true" : "false");

    for (int index = 0; index <= game->series.earlier_count; index++) {
        Game then;
        if (!hotseat_look_back(&then, game, index, error))
            return false;
        printf("%s{\"seat\":\"%s\",", index ? "," : "", settings_choices(SETTING_SEAT)[then.seat]);
        print_row(&then);
        putchar('}');
        game_free(&then);
    }
    fputs("]}", stdout);
    return true;
}

static Status print_json(const Game *game) {
    Text error;
    putchar('{');
    print_row(game);
    if (hotseat_is_match(game) && !print_match(game, &error))
        return output_refuse(&error);
    puts("}");
    return STATUS_DONE;
}

Status command_review(Run *run) {
    Saved saved;
    Status status = source_read_record(run, true, &saved);
    if (status != STATUS_DONE)
        return status;

    Game *game = &saved.record.game;
    Text error;
    if (!match_solve(&game->match, &error)) {
        saved_free(&saved);
        return output_refuse(&error);
    }

    App app;
    const bool wants_json = run_option(run, OPTION_JSON) != NULL;
    if (!wants_json && full_screen_start(run, &app)) {
        review_open_owned(&app, &saved.record);
        return full_screen_finish(&app);
    }

    status = wants_json
                 ? print_json(game)
                 : run_leave_plain(run, plain_review(&run->visit, game, prompt_is_conversation()));
    saved_free(&saved);
    return status;
}
