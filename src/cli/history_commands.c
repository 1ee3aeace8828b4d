/* The stats command, and the JSON of stats and review, whose fields are promised to scripts. */

#include "cli/cli.h"
#include "game/hotseat.h"
#include "learn/course.h"
#include "plain/plain.h"

/* review */

static void print_reasons(const Game *game) {
    Proof proof;
    for (Judgement judgement = REVIEW_START; review_next(&game->round, &judgement);) {
        const char *reason = NULL;
        if (judgement.loss != 0)
            reason =
                review_prove(&proof, game, judgement.move) ? SKILL_NAMES[proof.skill] : "table";
        fputs(judgement.move ? "," : "", stdout);
        output_json_string(reason);
    }
}

static void print_bidding(const Game *game) {
    const Round *round = &game->round;
    printf(",\"price\":%s", hotseat_awaits_price(game) ? "null" : NUM(round->price));
    if (!game->match.bids || game_awaits_seat(game))
        return;

    const Seat chosen = hotseat_chooser(game) ? seat_other(game->seat) : game->seat;
    printf(",\"wrong_seat\":%s", round_best_margin(round, chosen) < 0 ? "true" : "false");
}

/* The fields of one round. The totals and "par" are the piles' own, whatever the price. */
static void print_round(const Game *game) {
    const Round *round = &game->round;
    const Position position = position_after(round, round->moves, round->made);
    output_json_row(round->rules, &round->row);
    output_json_moves(round->rules, round->moves, round->gone);
    printf(",\"first\":%s,\"second\":%s,\"par\":%s,\"losses\":[", NUM(position.scores[SEAT_FIRST]),
           NUM(position.scores[SEAT_SECOND]), NUM(round_fair_price(round)));
    for (Judgement judgement = REVIEW_START; review_next(round, &judgement);)
        printf("%s%s", judgement.move ? "," : "", NUM(judgement.loss));

    printf("],\"finished\":%s,\"reasons\":[", round_is_over(round) ? "true" : "false");
    print_reasons(game);
    putchar(']');
    if (game->chose_seat)
        printf(",\"wrong_seat\":%s", review_wrong_seat(game) ? "true" : "false");
    if (game->match.bids || round->price != 0)
        print_bidding(game);
}

static void print_match(const Game *game) {
    const Score score = hotseat_score(game);
    printf(",\"match\":{\"best_of\":%d,\"wins\":[%d,%d],\"draws\":%d,\"finished\":%s,\"rows\":[",
           game->match.best_of, score.wins[0], score.wins[1], score.draws,
           hotseat_is_finished(game) ? "true" : "false");

    for (int index = 0; index <= game->match.earlier_count; index++) {
        Game then;
        need_memory(hotseat_game_after_round(&then, game, index, IGNORED));
        printf("%s{\"seat\":\"%s\",", index ? "," : "", setting_named("seat")->words[then.seat]);
        print_round(&then);
        putchar('}');
        game_free(&then);
    }
    fputs("]}", stdout);
}

void print_review_json(const Game *game) {
    putchar('{');
    print_round(game);
    if (hotseat_is_match(game))
        print_match(game);
    puts("}");
}

/* stats */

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
    for (int level = 0; level < STARRED_LEVELS; level++)
        printf("%s\"%s\":%d", level ? "," : "", LEVEL_NAMES[level], stats->progress.stars[level]);
    printf("},\"runs\":{\"played\":%d,\"best\":%d},\"methods\":{", stats->puzzles.runs,
           stats->puzzles.best_run);

    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        printf("%s\"%s\":{\"decisions\":%d,\"right\":%d}", skill ? "," : "", SKILL_NAMES[skill],
               stats->skills[skill].choices, stats->skills[skill].best);
    fputs("},", stdout);
}

static void print_rivals(const Stats *stats) {
    fputs("\"rivals\":[", stdout);
    for (int k = 0; k < stats->rivalry_count; k++) {
        const Rivalry *rivalry = &stats->rivalries[k];
        printf("%s{\"names\":[", k ? "," : "");
        for (int side = 0; side < 2; side++) {
            const char *name = rivalry->names[side].s;
            fputs(side ? "," : "", stdout);
            output_json_string(name[0] ? name : game_default_name(MODE_HOTSEAT, side));
        }
        printf("],\"wins\":[%d,%d],\"draws\":%d}", rivalry->score.wins[0], rivalry->score.wins[1],
               rivalry->score.draws);
    }
    fputs("],", stdout);
}

static void print_stats_json(const Stats *stats, const Settings *settings) {
    const PuzzleProgress *puzzles = &stats->puzzles;
    putchar('{');
    print_tally(&stats->total);

    fputs(",\"levels\":{", stdout);
    for (int level = 0; level < LEVEL_TALLIES; level++)
        print_group(LEVEL_NAMES[level], &stats->by_level[level], level == 0);
    print_group("own", &stats->own_row, false);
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
    print_rivals(stats);
    printf("\"puzzles\":{\"tried\":%d,\"solved\":%d,\"rank\":%d,\"daily_streak\":%d,\"best_daily_"
           "streak\":%d},\"lessons\":[",
           puzzles->tried, puzzles->solved, puzzles->rank, puzzles->daily_streak,
           puzzles->best_daily_streak);
    for (int k = 0, printed = 0; k < COURSE_LESSONS; k++)
        if (text_has_word(settings->lessons, COURSE_NAMES[k]))
            printf("%s\"%s\"", printed++ ? "," : "", COURSE_NAMES[k]);
    puts("]}");
}

Status command_stats(Invocation *invocation) {
    Text error;
    if (!options_value(invocation, "json")) {
        if (!plain_stats(&invocation->session, &error))
            die(STATUS_FAILED, error.s);
        return STATUS_DONE;
    }

    Stats stats;
    if (!plain_gather_stats(&invocation->session, &stats, &error))
        die(STATUS_FAILED, error.s);
    print_stats_json(&stats, &invocation->session.settings);
    stats_free(&stats);
    return STATUS_DONE;
}
