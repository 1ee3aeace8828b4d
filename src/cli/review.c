#include <stdio.h>

#include "cli/commands.h"
#include "cli/plain/plain.h"
#include "cli/session.h"
#include "cli/source.h"
#include "coach/review.h"
#include "ui/screens/review.h"

static void print_json(const Game *game) {
    const Match *match = &game->match;
    const Position position = match_position(match);
    fputs("{\"piles\":[", stdout);
    output_piles(&match->row, ',');
    printf("],\"moves\":\"%.*s\",\"first\":%s,\"second\":%s,\"par\":%s,\"losses\":[", match->made,
           match->moves, NUM(position.scores[SEAT_FIRST]), NUM(position.scores[SEAT_SECOND]),
           NUM(match_par(match, SEAT_FIRST)));
    for (Judgement judgement = {.move = -1}; review_next(match, &judgement);)
        printf("%s%s", judgement.move ? "," : "", NUM(judgement.loss));
    printf("],\"finished\":%s}\n", match_is_over(match) ? "true" : "false");
}

Status command_review(Run *run) {
    Saved saved;
    const Status status = source_read_record(run, true, &saved);
    if (status != STATUS_DONE)
        return status;
    App app;
    if (run_option(run, OPTION_JSON)) {
        print_json(&saved.game);
    } else if (session_start(run, &app)) {
        review_open_owned(&app, &saved.game);
        return session_finish(&app);
    } else {
        plain_review(&saved.game);
    }
    game_free(&saved.game);
    return STATUS_DONE;
}
