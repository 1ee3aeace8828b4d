/* What follows a game: a retry, the return leg, a rematch or a new row. */
#pragma once

#include "coach/review.h"
#include "session/request.h"
#include "session/session.h"
#include "store/saved.h"

/* Starting a game on the path. */

/* Each sets up a solved game, for game_free; false with the cause. */
bool path_games_deal(Game *game, Visit *visit, Level step, PathRole role, Text *error);

/* A row of the step or, the first time, its primer. */
bool path_games_enter(Game *game, Visit *visit, Level step, Text *error);

/* A row that starts by needing the weakest method, with the coach at hand. */
bool path_games_drill(Game *game, Visit *visit, Text *error);

/* What follows a game: a retry, the return leg, a rematch or a new row. */

/* False too for a request that is no sequel. */
bool sequel_allows(const Game *game, Request request);

/* Replaces the game with the next. False, with the cause, leaves it as it was. */
bool sequel_start(Visit *visit, Saved *saved, Request request, Text *error);

/* Puts `next` in the place of the game, as one with a record of its own. */
void sequel_replace(const Visit *visit, Saved *saved, const Game *next);

/* Practice from where `game` stands; for saved_free. False with the cause. */
bool sequel_branch(Saved *branch, const Visit *visit, const Game *game, Text *error);

/* Practice against best play on a part of a solved row; the same. Rows after it are dealt as
 * they would be after `origin`, or by the settings if that is NULL. */
bool sequel_within(Saved *practice, Visit *visit, const Game *origin, const Table *table, Span part,
                   Text *error);

/* Which puzzle, or which row of a run, comes next, and which attempt at it counts. */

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

/* A round of a game's mistakes. Each is played out from where it was made, against best play. */

/* All zeros is no round. */
typedef struct {
    Game origin;
    Judgement mistake; /* at REVIEW_START for a wrong seat */
    int number, count; /* the present one, from 1, and all of them */
    int mended;
    int64_t goal; /* the player's final lead with best play */
    bool judged;
} Round;

/* Copies `game`, which must have a mistake; for round_free. False when memory runs out. */
bool round_init(Round *round, const Game *game, Text *error);
void round_free(Round *round);

/* Sets up the next mistake as practice, for game_free. False when memory runs out. */
bool round_next(Round *round, Game *game, Text *error);

/* Counts the first finish of the present one. */
void round_judge(Round *round, const Game *game);

/* The task while it is being played, and then the verdict. */
void round_notes(const Round *round, const Game *game, Notes *notes);
