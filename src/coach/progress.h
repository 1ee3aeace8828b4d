/* Progress along the path, derived from the records. */
#pragma once

#include "coach/proof.h"
#include "coach/review.h"
#include "game/game.h"
#include "store/archive.h"

/* Progress along the path, derived from the records. */

/* A star is an unaided win at a step, on a row that no earlier game has shown. */
typedef struct {
    int stars[STARRED_LEVELS];
    uint64_t winners[STARRED_LEVELS][STARS_PER_LEVEL]; /* the hash of each star's file */
    bool visited[STARRED_LEVELS]; /* played from the path, so its primer was offered */
} LevelProgress;

/* False, with the cause and no progress, if the folder cannot be read. It builds no table. */
bool level_progress_read(LevelProgress *progress, Listener listener, Text *error);

/* The first step that lacks a star, from the highest that has one on. */
Level level_progress_current(const LevelProgress *progress);

bool level_progress_has_star_for(const LevelProgress *progress, const Saved *saved);

/* "Stars: easy 3, medium 1, ...". */
Text level_progress_text(const LevelProgress *progress);

/* "★★☆". */
Text level_stars_text(int stars);

/* How well each method is known, judged by the decisions that needed it. */

/* Decisions by the simplest method that proves them. */
typedef struct {
    Accuracy of[SKILL_COUNT];
} Skills;

/* Adds the human's decisions in a solved game against the computer. */
void skills_count(Skills *skills, const Game *game);

/* The one with the lowest share right; the simplest of those, or of all if none was needed yet. */
Skill skills_weakest(const Skills *skills);

/* Progress in puzzles and runs, derived from their records. Practice does not count. */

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
} PuzzleProgress;

/* The streak is the run of days that ends `today`, or the day before. False, with the cause and a
 * ladder on which nothing was tried, if the folder cannot be read. */
bool puzzle_progress_read(PuzzleProgress *puzzles, int today, Listener listener, Text *error);

/* Whether the game of a record is one that is being looked for. */
typedef bool PuzzleFilter(Game *attempt, const void *context);

/* Loads the latest attempt that counts and is `wanted`, solved; for saved_free. False if none is.
 */
bool puzzle_find_attempt(Saved *saved, PuzzleFilter *wanted, const void *context);

int puzzle_rank_after(int rank, bool solved);

/* "Daily streak: 3 (best 5)." */
Text puzzle_streak_text(const PuzzleProgress *puzzles);
