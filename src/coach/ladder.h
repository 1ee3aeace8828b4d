/* Progress in puzzles, derived from their records. Practice does not count. */
#pragma once

#include "store/archive.h"

enum { NO_DAY = -1 };

/* The last two are about one day's puzzle, or with NO_DAY about the ladder's. */
typedef struct {
    int tried, solved;
    int rank; /* of the next puzzle: up after a solve, down after a miss */
    int daily_streak, best_daily_streak;
    bool day_tried;
    Path open; /* the record of the latest attempt, if that was left open */
} Ladder;

/* The streak is the run of solved days that ends `today`, or the day before. False, with the
 * cause and a ladder on which nothing was tried, if the folder cannot be read. */
bool ladder_read(Ladder *ladder, int today, int day, Listener listener, Text *error);

/* Whether an attempt at this very puzzle has had a result that counts. */
bool ladder_has_decided(const Game *puzzle);

int ladder_rank_after(int rank, bool solved);

/* "Daily streak: 3 (best 5)." */
Text ladder_streak_text(const Ladder *ladder);
