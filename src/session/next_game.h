/* What follows a game: a retry, the return leg, a rematch or a new row. */
#pragma once

#include "coach/review.h"
#include "session/request.h"
#include "session/session.h"
#include "store/saved.h"

/* Starting a game on the path. */

/* Each sets up a solved game, for game_free; false with the cause. */
bool level_game_deal(Game *game, Session *session, Level step, Purpose purpose, Text *error);

/* A row of the step or, the first time, its primer. */
bool level_game_enter(Game *game, Session *session, Level step, Text *error);

/* A row that starts by needing the weakest method, with the coach at hand. */
bool level_game_drill(Game *game, Session *session, Text *error);

/* What follows a game: a retry, the return leg, a rematch or a new row. */

/* False too for a request that is no sequel. */
bool next_game_allows(const Game *game, Request request);

/* Replaces the game with the next. False, with the cause, leaves it as it was. */
bool next_game_start(Session *session, Saved *saved, Request request, Text *error);

/* Puts `next` in the place of the game, as one with a record of its own. */
void next_game_replace(const Session *session, Saved *saved, const Game *next);

/* Practice from where `game` stands; for saved_free. */
void practice_from_position(Saved *branch, const Session *session, const Game *game);

/* Practice against best play on a part of a solved row; the same. Rows after it are dealt as
 * they would be after `origin`, or by the settings if that is NULL. */
bool practice_on_part(Saved *practice, Session *session, const Game *origin, const Table *table,
                      Span part, Text *error);

/* Which puzzle, or which row of a run, comes next, and which attempt at it counts. */

/* Each sets up a puzzle, for saved_free; false with the cause. One that was left open comes back,
 * unless `seeded` asks for that of the visit's seed. */
bool puzzles_open_next(Saved *saved, Session *session, bool seeded, Text *error);
bool puzzles_open_daily(Saved *saved, Session *session, int day, Text *error);

/* The same for a run. A daily run that is over opens at its end. */
bool puzzles_open_run(Saved *saved, Session *session, bool seeded, Text *error);
bool puzzles_open_daily_run(Saved *saved, int day, Text *error);

/* The newest unfinished game or, failing that, run. */
bool puzzles_open_unfinished(Saved *saved, Session *session, Text *error);

/* Rules on whether a result that has just come counts. Returns the rank that it leads to, or 0 if
 * it does not move the rank. */
int puzzles_judge(const Session *session, Game *game);

/* For a puzzle that has its result. */
bool puzzles_allows(const Game *game, Request request);

/* Replaces it with the same again, or with the next, which is of `rank` unless that is 0. False
 * with the cause. */
bool puzzles_go_on(Session *session, Saved *saved, Request request, int rank, Text *error);

/* What the records say after a daily puzzle or a whole run: the streak, and the best run. */
Text puzzles_tally(const Session *session, const Game *game);

/* A round of a game's mistakes. Each is played out from where it was made, against best play. */

/* All zeros is no round. */
typedef struct {
    Game origin;
    Judgement mistake; /* at REVIEW_START for a wrong seat */
    int number, count; /* the present one, from 1, and all of them */
    int corrected;
    int64_t goal; /* the player's final lead with best play */
    bool judged;
} MistakeRetry;

/* Copies `game`, which must have a mistake; for retry_free. */
void retry_init(MistakeRetry *retry, const Game *game);
void retry_free(MistakeRetry *retry);

/* Sets up the next mistake as practice, for game_free. */
void retry_next(MistakeRetry *retry, Game *game);

/* Counts the first finish of the present one. */
void retry_judge(MistakeRetry *retry, const Game *game);

/* The task while it is being played, and then the verdict. */
void retry_notes(const MistakeRetry *retry, const Game *game, Notes *notes);
