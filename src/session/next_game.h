/* What follows a game, and practice that branches off from one. */
#pragma once

#include "coach/review.h"
#include "session/request.h"
#include "session/session.h"

/* Whether that request can start the next game now. */
bool next_game_allows(const Game *game, Request request);

/* Replaces the game with the next. If it cannot, it tells the session why, and returns false. */
bool next_game_start(Session *session, Saved *saved, Request request);

/* Goes back, as practice, to the worst move, or to the choice of seat if that was wrong. */
void next_game_retry(Game *game);

/* Practice from where `game` stands; for saved_free. */
Saved practice_from_position(const Session *session, const Game *game);

/* Practice against best play on a part of a solved row; for saved_free.
 * Rows after it are dealt as they would be after `origin`, or by the settings if that is NULL. */
Saved practice_on_part(Session *session, const Game *origin, const Table *table, Span part);

/* Retrying a game's mistakes, one after another. Each is played out from where it was made, against
 * best play. All zeros means that no retry is going on. */
typedef struct {
    Game origin;
    Judgement mistake; /* at REVIEW_START for a wrong seat */
    int number, count; /* the present one, from 1, and all of them */
    int corrected;
    int64_t goal; /* the player's final lead with best play */
    bool judged;
} MistakeRetry;

/* Ends any earlier retry, and starts on the first mistake of the game in `saved`, which must have
 * one; for retry_free. */
void retry_start(MistakeRetry *retry, Session *session, Saved *saved);
void retry_free(MistakeRetry *retry);

/* Replaces the game in `saved` with practice from the next mistake. */
void retry_next(MistakeRetry *retry, Session *session, Saved *saved);

/* Counts the first finish of the present one. */
void retry_judge(MistakeRetry *retry, const Game *game);

/* The task while it is being played, and then the verdict. */
void retry_notes(const MistakeRetry *retry, const Game *game, Notes *notes);
