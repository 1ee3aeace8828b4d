/* Progress in puzzles, derived from their records. Only a first, unassisted attempt counts. */
#pragma once

#include "store/archive.h"

typedef struct {
    int tried, solved;
    int rank; /* of the next puzzle: up after a solve, down after a miss */
    int daily_streak, best_daily_streak;
    bool day_tried; /* the daily puzzle of the day asked about */
} Ladder;

/* The streak is the run of solved days that ends `today`, or the day before. */
Ladder ladder_read(int today, int day, Listener listener);

enum { NO_DAY = -1 };

/* Sets up the daily puzzle of `day`, or with NO_DAY the next of the ladder; for game_free. */
bool ladder_next(Saved *saved, int day, uint64_t seed, Listener listener, Text *error);

/* Replaces a puzzle that is over with the next. The rank follows from that puzzle, so it rises
 * even where nothing can be saved. */
bool ladder_go_on(Saved *saved, uint64_t seed, Listener listener, Text *error);

/* "Daily streak: 3 (best 5)." */
Text ladder_streak_text(const Ladder *ladder);
