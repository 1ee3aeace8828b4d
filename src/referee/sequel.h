/* What follows a game: a retry, the return leg, a rematch or a new row. */
#pragma once

#include "referee/request.h"
#include "referee/visit.h"

/* False too for a request that is no sequel. */
bool sequel_allows(const Game *game, Request request);

/* Replaces the game with the next. False, with the cause, leaves it as it was. */
bool sequel_start(Visit *visit, Saved *saved, Request request, Text *error);

/* Practice from the position after `made` moves of `game`; for saved_free. False with the cause. */
bool sequel_branch(Saved *branch, const Visit *visit, const Game *game, int made, Text *error);

/* Practice against best play on a part of a solved row; the same. Rows after it are dealt as
 * they would be after `origin`, or by the settings if that is NULL. */
bool sequel_within(Saved *practice, Visit *visit, const Game *origin, const Table *table, Span part,
                   Text *error);
