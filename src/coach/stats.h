/* Statistics, derived from the records each time. */
#pragma once

#include "coach/ladder.h"
#include "coach/progress.h"
#include "coach/rivals.h"

/* The results of some finished games against the computer. */
typedef struct {
    int games, wins, draws, losses;
    int assisted;
    Accuracy accuracy;
} Tally;

enum { OWN_ROW = LEVEL_RANDOM + 1, TREND_POINTS = 10 };

/* Finished practice is in `practice` alone. */
typedef struct {
    Tally total, by_level[OWN_ROW + 1], by_opponent[STRATEGY_HUMAN], by_game[GAME_COUNT];
    int trend[TREND_POINTS]; /* accuracy in equal runs of games, oldest first */
    int trend_count;
    int win_streak, best_win_streak;
    int hotseat_games, unfinished, practice;
    Rivals rivals;
    Skills skills; /* in unaided games, puzzles and runs */
    Progress progress;
    Ladder ladder;
} Stats;

/* For stats_free, whatever comes of it. False, with the cause, if a folder cannot be read or memory
 * runs out. */
bool stats_gather(Stats *stats, Listener listener, Text *error);
void stats_free(Stats *stats);

/* A level's name in records and JSON, or "own". */
const char *stats_level_name(int level);
