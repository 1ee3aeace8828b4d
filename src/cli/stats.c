#include <stdio.h>

#include "cli/commands.h"
#include "coach/stats.h"
#include "learn/course.h"
#include "plain/plain.h"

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

static void print_json(const Stats *stats, const Settings *settings) {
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
        print_json(&stats, &run->visit.settings);
    stats_free(&stats);
    return gathered ? STATUS_DONE : output_fail(STATUS_FAILED, error.s);
}
