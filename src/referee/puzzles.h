/* Which puzzle comes next, and which attempt at it counts. */
#pragma once

#include "referee/request.h"
#include "referee/visit.h"

/* Each sets up a puzzle, for saved_free; false with the cause. One that was left open comes back,
 * unless `fresh` asks for that of the visit's seed. */
bool puzzles_open_next(Saved *saved, Visit *visit, bool fresh, Text *error);
bool puzzles_open_daily(Saved *saved, Visit *visit, int day, Text *error);

/* Rules on whether a result that has just come counts. Returns the rank that it leads to, or 0 if
 * it does not move the rank. */
int puzzles_judge(const Visit *visit, Game *game);

/* Replaces a puzzle that has its result with the same again, or with the next, which is of `rank`
 * unless that is 0. False with the cause. */
bool puzzles_go_on(Visit *visit, Saved *saved, Request request, int rank, Text *error);

/* "Daily streak: 3 (best 5)." */
Text puzzles_streak(const Visit *visit);
