#include <stdio.h>

#include "cli/cli.h"
#include "cli/invocation.h"
#include "coach/review.h"
#include "coach/stats.h"
#include "game/hotseat.h"
#include "learn/course.h"
#include "plain/plain.h"
#include "ui/screens/screens.h"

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

static void print_tally(const Tally *tally) {
    printf("\"games\":%d,\"wins\":%d,\"draws\":%d,\"losses\":%d,\"assisted\":%d,\"accuracy\":%s",
           tally->games, tally->wins, tally->draws, tally->losses, tally->assisted,
           tally->accuracy.choices ? NUM(review_percent(tally->accuracy)) : "null");
}

static void print_group(const char *name, const Tally *tally, bool first) {
    printf("%s\"%s\":{", first ? "" : ",", name);
    print_tally(tally);
    putchar('}');
}

static void print_progress(const Stats *stats) {
    fputs("\"path\":{", stdout);
    for (int step = 0; step < PATH_STEPS; step++)
        printf("%s\"%s\":%d", step ? "," : "", LEVEL_NAMES[step], stats->progress.stars[step]);
    printf("},\"runs\":{\"played\":%d,\"best\":%d},\"methods\":{", stats->ladder.runs,
           stats->ladder.best_run);

    for (Skill skill = 0; skill < SKILL_KINDS; skill++)
        printf("%s\"%s\":{\"decisions\":%d,\"right\":%d}", skill ? "," : "", SKILL_NAMES[skill],
               stats->skills.of[skill].choices, stats->skills.of[skill].best);
    fputs("},", stdout);
}

static void print_rivals(const Rivals *rivals) {
    fputs("\"rivals\":[", stdout);
    for (int k = 0; k < rivals->count; k++) {
        const Rivalry *rivalry = &rivals->items[k];
        printf("%s{\"names\":[", k ? "," : "");
        output_json_string(rivals_name(rivalry, 0));
        putchar(',');
        output_json_string(rivals_name(rivalry, 1));
        printf("],\"wins\":[%d,%d],\"draws\":%d}", rivalry->score.wins[0], rivalry->score.wins[1],
               rivalry->score.draws);
    }
    fputs("],", stdout);
}

static void stats_print_json(const Stats *stats, const Settings *settings) {
    const Ladder *ladder = &stats->ladder;
    putchar('{');
    print_tally(&stats->total);

    fputs(",\"levels\":{", stdout);
    for (int level = 0; level <= OWN_ROW; level++)
        print_group(stats_level_name(level), &stats->by_level[level], level == 0);
    fputs("},\"opponents\":{", stdout);
    for (Strategy strategy = 0; strategy < STRATEGY_HUMAN; strategy++)
        print_group(STRATEGY_NAMES[strategy], &stats->by_opponent[strategy], strategy == 0);
    fputs("},\"by_game\":{", stdout);
    for (int game = 0; game < GAME_COUNT; game++)
        print_group(GAME_NAMES[game], &stats->by_game[game], game == 0);
    fputs("},\"trend\":[", stdout);
    for (int k = 0; k < stats->trend_count; k++)
        printf("%s%d", k ? "," : "", stats->trend[k]);

    printf("],\"streak\":%d,\"best_streak\":%d,\"hotseat\":%d,\"unfinished\":%d,\"practice\":%d,",
           stats->win_streak, stats->best_win_streak, stats->hotseat_games, stats->unfinished,
           stats->practice);
    print_progress(stats);
    print_rivals(&stats->rivals);
    printf("\"puzzles\":{\"tried\":%d,\"solved\":%d,\"rank\":%d,\"daily_streak\":%d,\"best_daily_"
           "streak\":%d},\"lessons\":[",
           ladder->tried, ladder->solved, ladder->rank, ladder->daily_streak,
           ladder->best_daily_streak);
    for (int k = 0, printed = 0; k < COURSE_LESSONS; k++)
        if (settings_has_lesson(settings, COURSE_NAMES[k]))
            printf("%s\"%s\"", printed++ ? "," : "", COURSE_NAMES[k]);
    puts("]}");
}

Status command_stats(Run *run) {
    Text error;
    if (!run_option(run, OPTION_JSON))
        return plain_stats(&run->visit, &error) ? STATUS_DONE : output_fail(STATUS_FAILED, error.s);

    Stats stats;
    const bool gathered = stats_gather(&stats, run->visit.damage, &error);
    if (gathered)
        stats_print_json(&stats, &run->visit.settings);
    stats_free(&stats);
    return gathered ? STATUS_DONE : output_fail(STATUS_FAILED, error.s);
}
