/* Which puzzle, or which row of a run, comes next, and which attempt at it counts. */
#pragma once

#include "session/request.h"
#include "session/session.h"

/* Each sets up a puzzle, for saved_free. One that was left open comes back,
 * unless `seeded` asks for that of the session's seed. A finished daily run opens at its end. */
Saved puzzles_open_next(Session *session, bool seeded);
Saved puzzles_open_daily(Session *session, int day);
Saved puzzles_open_run(Session *session, bool seeded);
Saved puzzles_open_daily_run(int day);

/* The same for the newest run that is not over, daily or not. False if there is none. */
bool puzzles_resume_run(Saved *saved);

/* Decides whether a puzzle's result, which has just come, counts. Returns the rank that it leads
 * to, or 0 if it does not move the rank. */
int puzzles_judge(Session *session, Game *game);

/* Replaces a puzzle with the same again or with the next, which is of `rank` unless that is 0. */
void puzzles_go_on(Session *session, Saved *saved, Request request, int rank);
