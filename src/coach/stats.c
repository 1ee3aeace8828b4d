#include "coach/stats.h"

#include <stdlib.h>

#include "base/date.h"

/* The accuracy of each game in which there was a choice, oldest first. */
typedef struct {
    Accuracy *games;
    int count;
} AccuracyLog;

static void add_accuracy(Accuracy *sum, Accuracy more) {
    sum->choices += more.choices;
    sum->best += more.best;
}

static void count_result(Stats *stats, AccuracyLog *log, const Game *game) {
    const Seat winner = match_winner(&game->match);
    const Accuracy accuracy = review_accuracy(game, game->seat);
    const int level = game->dealt ? (int)game->deal.level : OWN_ROW;

    Tally *const tallies[] = {&stats->total, &stats->by_level[level],
                              &stats->by_opponent[game_opponent(game)],
                              &stats->by_game[rules_game(game->match.rules)]};
    for (int k = 0; k < COUNT_OF(tallies); k++) {
        tallies[k]->games++;
        tallies[k]->wins += winner == game->seat;
        tallies[k]->draws += winner == SEAT_NEITHER;
        tallies[k]->losses += winner == seat_other(game->seat);
        tallies[k]->assisted += game->standing == STANDING_ASSISTED;
        add_accuracy(&tallies[k]->accuracy, accuracy);
    }

    stats->win_streak = winner == game->seat ? stats->win_streak + 1 : 0;
    stats->best_win_streak = max_int(stats->best_win_streak, stats->win_streak);
    if (game->standing == STANDING_UNAIDED)
        skills_count(&stats->skills, game);
    if (accuracy.choices > 0)
        log->games[log->count++] = accuracy;
}

/* Only a result against the computer is worth building a table for. */
static bool count_game(Stats *stats, AccuracyLog *log, Game *game, Text *error) {
    const bool finished = hotseat_is_finished(game);
    stats->unfinished += !finished;
    if (game->standing == STANDING_PRACTICE) {
        stats->practice += finished;
        return true;
    }
    if (game->mode == MODE_HOTSEAT) {
        const int rows = rivals_count(&stats->rivals, game);
        stats->hotseat_games += rows;
        return rows >= 0 || text_fail_memory(error);
    }

    /* A seat that was picked and then left still says whether the player can count. */
    const bool judges_seat =
        game->chose_seat && path_is_step(game) && game->standing == STANDING_UNAIDED;
    if ((finished || judges_seat) && !match_solve(&game->match, error))
        return false;
    if (finished)
        count_result(stats, log, game);
    else if (judges_seat)
        skills_count(&stats->skills, game);
    return true;
}

static void find_trend(Stats *stats, const AccuracyLog *log) {
    stats->trend_count = min_int(log->count, TREND_POINTS);
    for (int point = 0, k = 0; point < stats->trend_count; point++) {
        Accuracy sum = {0};
        for (; k < (point + 1) * log->count / stats->trend_count; k++)
            add_accuracy(&sum, log->games[k]);
        stats->trend[point] = review_percent(sum);
    }
}

bool stats_gather(Stats *stats, Listener listener, Text *error) {
    *stats = (Stats){0};
    Archive archive;
    if (!archive_open(&archive, FOLDER_GAMES, ORDER_STARTED, error))
        return false;

    AccuracyLog log = {calloc((size_t)archive.count + 1, sizeof(Accuracy)), 0};
    bool sound = log.games || text_fail_memory(error);
    for (int k = archive.count - 1; k >= 0 && sound; k--) {
        Saved saved;
        if (!archive_load(&archive, k, &saved, listener))
            continue;
        sound = count_game(stats, &log, &saved.record.game, error);
        saved_free(&saved);
    }

    find_trend(stats, &log);
    free(log.games);
    archive_free(&archive);
    if (!sound || !ladder_read(&stats->ladder, date_today(), listener, error))
        return false;

    for (Skill skill = 0; skill < SKILL_KINDS; skill++)
        add_accuracy(&stats->skills.of[skill], stats->ladder.skills.of[skill]);
    return progress_read(&stats->progress, LISTENER_DEAF, error);
}

void stats_free(Stats *stats) {
    rivals_free(&stats->rivals);
}

const char *stats_level_name(int level) {
    return level == OWN_ROW ? "own" : LEVEL_NAMES[level];
}
