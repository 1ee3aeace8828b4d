/* Progress in puzzles and runs, derived from their records. Practice does not count. */
#pragma once

#include "coach/skills.h"
#include "store/archive.h"

/* How far a run has come. */
typedef struct {
    int row; /* 0 if it has not begun */
    int score;
    bool over;
} RunStanding;

/* A day is in the streak if its puzzle was solved, or its run had a win or came to its end. */
typedef struct {
    int tried, solved; /* single puzzles */
    int rank;          /* of the next one: up after a solve, down after a miss */
    int daily_streak, best_daily_streak;
    int runs, best_run; /* those that came to their end; the most rows won in any */
    RunStanding todays_run;
    Skills skills;
} Ladder;

/* The streak is the run of days that ends `today`, or the day before. False, with the cause and a
 * ladder on which nothing was tried, if the folder cannot be read. */
bool ladder_read(Ladder *ladder, int today, Listener listener, Text *error);

/* Whether the game of a record is one that is being looked for. */
typedef bool PuzzleFilter(Game *attempt, const void *context);

/* Loads the latest attempt that counts and is `wanted`, solved; for saved_free. False if none is.
 */
bool ladder_find(Saved *saved, PuzzleFilter *wanted, const void *context);

int ladder_rank_after(int rank, bool solved);

/* "Daily streak: 3 (best 5)." */
Text ladder_streak_text(const Ladder *ladder);
