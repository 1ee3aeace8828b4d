/* Statistics, derived from the records each time. */
#pragma once

#include "coach/progress.h"
#include "game/hotseat.h"

/* Head-to-head records between people, by their names in any letter case. */

/* Two names, in the order of their first game, and the rows between them. */
typedef struct {
    Name names[2];
    Score score;
} Rivalry;

/* All zeros is none; for rivals_free. */
typedef struct {
    Rivalry *items;
    int count, capacity;
} Rivals;

/* Counts the rows of a hot-seat game that are over, and returns how many; -1 when memory runs out.
 */
int rivals_count(Rivals *rivals, const Game *game);

/* The name of one side, in English where none was given. */
const char *rivals_name(const Rivalry *rivalry, int side);

void rivals_free(Rivals *rivals);

/* Statistics, derived from the records each time. */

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
    LevelProgress progress;
    PuzzleProgress puzzles;
} Stats;

/* For stats_free, whatever comes of it. False, with the cause, if a folder cannot be read or memory
 * runs out. */
bool stats_gather(Stats *stats, Listener listener, Text *error);
void stats_free(Stats *stats);

/* A level's name in records and JSON, or "own". */
const char *stats_level_name(int level);

/* Statistics as lines for a person. */

enum { MOST_STATS_LINES = 60 };

/* Tables come already aligned, so these are lines rather than notes. */
typedef struct {
    int count;
    struct {
        Tone tone;
        Text text;
    } lines[MOST_STATS_LINES];
} StatsPage;

/* A `narrow` table leaves out some columns. */
void stats_page_write(StatsPage *page, const Stats *stats, int lessons_done, int lessons,
                      bool narrow);
