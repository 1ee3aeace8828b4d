/* Statistics, worked out from the records each time, and put into lines for a person. */
#pragma once

#include "coach/progress.h"

/* The results of some finished games against the computer. */
typedef struct {
    int games, wins, draws, losses;
    int assisted;
    Accuracy accuracy;
} Tally;

/* Two names, in the order of their first game, and the rounds between them. */
typedef struct {
    Name names[2];
    Score score;
} Rivalry;

enum { LEVEL_TALLIES = LEVEL_RANDOM + 1, TREND_POINTS = 10 };

/* Finished practice is in `practice` alone. */
typedef struct {
    Tally total, by_level[LEVEL_TALLIES], own_row, by_opponent[STRATEGY_HUMAN], by_game[GAME_COUNT];
    Accuracy *accuracies; /* of each game in which there was a choice, oldest first */
    int accuracy_count;
    int trend[TREND_POINTS]; /* accuracy in equal runs of games, oldest first */
    int trend_count;
    int win_streak, best_win_streak;
    int hotseat_games, unfinished, practice;
    Rivalry *rivalries;
    int rivalry_count, rivalry_capacity;
    Accuracy skills[SKILL_COUNT]; /* in games without help, puzzles and runs */
    LevelProgress progress;
    PuzzleProgress puzzles;
} Stats;

/* For stats_free, whatever comes of it. False, with the cause, if a folder cannot be read or there
 * is no memory for a table. */
bool stats_gather(Stats *stats, Notice *notice, Text *error);
void stats_free(Stats *stats);

/* The rounds that two people have won against each other. It builds no table. */
Score stats_rivalry(const Name names[2]);

enum { MOST_STATS_LINES = 60 };

/* Tables come already aligned, so these are lines rather than notes. */
typedef struct {
    bool narrow;
    int count;
    Text lines[MOST_STATS_LINES];
    bool is_title[MOST_STATS_LINES];
} StatsPage;

/* A `narrow` table leaves out some columns. */
void stats_page_write(StatsPage *page, const Stats *stats, int lessons_done, int lessons,
                      bool narrow);
