/* Statistics, derived from the records each time. */
#pragma once

#include "coach/ladder.h"
#include "coach/review.h"

typedef struct {
    int games, wins, draws, losses;
    int assisted;
    Accuracy accuracy;
} Tally;

enum { OWN_ROW = LEVEL_RANDOM + 1, TREND_POINTS = 10 };

/* The tallies are of finished games against the computer. */
typedef struct {
    Tally total, by_level[OWN_ROW + 1], by_opponent[STRATEGY_HUMAN];
    int trend[TREND_POINTS]; /* accuracy in equal runs of games, oldest first */
    int trend_count;
    int win_streak, best_win_streak;
    int hotseat_games, unfinished;
    Ladder ladder;
} Stats;

void stats_gather(Stats *stats, Listener listener);

/* A level's name in records and JSON, or "own". */
const char *stats_level_name(int level);

enum { MOST_STATS_LINES = 24 };

typedef struct {
    int count;
    struct {
        Tone tone;
        Text text;
    } lines[MOST_STATS_LINES];
} StatsPage;

/* As lines for a person. A `narrow` table leaves out some columns. */
void stats_describe(const Stats *stats, int lessons_done, int lessons, bool narrow,
                    StatsPage *page);
