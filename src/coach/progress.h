/* The player's progress: stars at each level, how well each method is known, and the puzzle rank,
 * runs and streaks. None of it is stored. It is worked out from the records each time. */
#pragma once

#include "coach/review.h"
#include "store/archive.h"

/* A star is a win without help at a level, on a row that no earlier game has shown. */
typedef struct {
    int stars[STARRED_LEVELS];
    uint64_t winners[STARRED_LEVELS][STARS_PER_LEVEL]; /* of each star, a hash of its file's name */
    bool visited[STARRED_LEVELS];                      /* so its tutorial has been offered */
} LevelProgress;

/* Reads the archive, and builds no table. If the folder cannot be read there is no progress, and
 * whatever next needs the folder says why. */
LevelProgress level_progress_read(void);

/* For a caller that walks over the archive itself, oldest first. `seen` keeps the rows met so far:
 * it starts as a zero for each of the archive's records. */
void level_progress_count(LevelProgress *progress, uint64_t *seen, const Archive *archive);

/* Whether winning this game would earn a star. */
bool level_star_is_open(const Saved *saved);

/* The highest level that has a star, or the next if it has all three. Easy if none has one. */
Level level_progress_current(const LevelProgress *progress);

bool level_progress_has_star_for(const LevelProgress *progress, const Saved *saved);

/* "Stars: easy 3, medium 1, ...". */
Text level_progress_text(const LevelProgress *progress);

/* "★★☆". */
Text level_stars_text(int stars);

/* Adds the human's decisions in a solved game against the computer, each under the simplest method
 * that proves it. */
void skills_count(Accuracy skills[SKILL_COUNT], const Game *game);

/* The one with the lowest share right; the simplest of those, or of all if none was needed yet. */
Skill skills_weakest(const Accuracy skills[SKILL_COUNT]);

/* How far a run has come. */
typedef struct {
    int row; /* 0 if it has not begun */
    int score;
    bool over;
} RunStanding;

/* Practice does not count. A day is in the streak if its puzzle was solved, or its run had a win or
 * came to its end. */
typedef struct {
    int tried, solved; /* single puzzles */
    int rank;          /* of the next one: up after a solve, down after a miss */
    int daily_streak, best_daily_streak;
    int runs, best_run; /* those that came to their end; the most rows won in any */
    RunStanding todays_run;
} PuzzleProgress;

/* The streak is the run of days that ends `today`, or the day before. False, with the cause, if the
 * folder cannot be read; then nothing has been tried. The decisions are added to `skills`, unless
 * that is NULL. */
bool puzzle_progress_read(PuzzleProgress *puzzles, Accuracy skills[SKILL_COUNT], int today,
                          Notice *notice, Text *error);

/* Whether a record is an attempt at a puzzle that counts. */
bool puzzle_attempt_counts(const Game *game);

int puzzle_rank_after(int rank, bool solved);

/* "Daily streak: 3 (best 5)." */
Text puzzle_streak_text(const PuzzleProgress *puzzles);
