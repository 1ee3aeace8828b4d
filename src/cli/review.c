#include <stdio.h>

#include "cli/commands.h"
#include "cli/full_screen.h"
#include "cli/source.h"
#include "coach/proof.h"
#include "coach/review.h"
#include "plain/plain.h"
#include "ui/screens/review.h"

static void print_reasons(const Match *match) {
    Proof proof;
    for (Judgement judgement = REVIEW_START; review_next(match, &judgement);) {
        if (judgement.move > 0)
            putchar(',');
        if (judgement.loss == 0) {
            fputs("null", stdout);
            continue;
        }
        proof_of_move(&proof, &match->table, judgement.before.span);
        printf("\"%s\"", SKILL_NAMES[proof.skill]);
    }
}

static void print_json(const Game *game) {
    const Match *match = &game->match;
    const Position position = match_position(match);
    fputs("{\"piles\":[", stdout);
    output_piles(&match->row, ',');
    printf("],\"moves\":\"%.*s\",\"first\":%s,\"second\":%s,\"par\":%s,\"losses\":[", match->made,
           match->moves, NUM(position.scores[SEAT_FIRST]), NUM(position.scores[SEAT_SECOND]),
           NUM(match_par(match, SEAT_FIRST)));
    for (Judgement judgement = REVIEW_START; review_next(match, &judgement);)
        printf("%s%s", judgement.move ? "," : "", NUM(judgement.loss));

    printf("],\"finished\":%s,\"reasons\":[", match_is_over(match) ? "true" : "false");
    print_reasons(match);
    putchar(']');
    if (game->chose_seat)
        printf(",\"wrong_seat\":%s", review_wrong_seat(game) ? "true" : "false");
    puts("}");
}

Status command_review(Run *run) {
    Saved saved;
    const Status status = source_read_record(run, true, &saved);
    if (status != STATUS_DONE)
        return status;

    Game *game = &saved.record.game;
    Text error;
    if (!match_solve(&game->match, &error)) {
        saved_free(&saved);
        return output_refuse(&error);
    }

    App app;
    Leaving leaving = LEAVING_DONE;
    if (run_option(run, OPTION_JSON)) {
        print_json(game);
    } else if (full_screen_start(run, &app)) {
        review_open_owned(&app, &saved.record);
        return full_screen_finish(&app);
    } else {
        leaving = plain_review(&run->visit, game, prompt_is_conversation());
    }
    saved_free(&saved);
    return run_leave_plain(run, leaving);
}
