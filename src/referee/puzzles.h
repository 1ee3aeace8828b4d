/* Which puzzle, or which row of a run, comes next, and which attempt at it counts. */
#pragma once

#include "referee/request.h"
#include "referee/visit.h"

/* Each sets up a puzzle, for saved_free; false with the cause. One that was left open comes back,
 * unless `seeded` asks for that of the visit's seed. */
bool puzzles_open_next(Saved *saved, Visit *visit, bool seeded, Text *error);
bool puzzles_open_daily(Saved *saved, Visit *visit, int day, Text *error);

/* The same for a run. A daily run that is over opens at its end. */
bool puzzles_open_run(Saved *saved, Visit *visit, bool seeded, Text *error);
bool puzzles_open_daily_run(Saved *saved, int day, Text *error);

/* The newest unfinished game or, failing that, run. */
bool puzzles_open_unfinished(Saved *saved, Visit *visit, Text *error);

/* Rules on whether a result that has just come counts. Returns the rank that it leads to, or 0 if
 * it does not move the rank. */
int puzzles_judge(const Visit *visit, Game *game);

/* For a puzzle that has its result. */
bool puzzles_allows(const Game *game, Request request);

/* Replaces it with the same again, or with the next, which is of `rank` unless that is 0. False
 * with the cause. */
bool puzzles_go_on(Visit *visit, Saved *saved, Request request, int rank, Text *error);

/* What the records say after a daily puzzle or a whole run: the streak, and the best run. */
Text puzzles_tally(const Visit *visit, const Game *game);
