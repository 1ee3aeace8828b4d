/* What follows a game: a retry, the return leg, a rematch or a new row. */
#pragma once

#include "referee/request.h"
#include "referee/visit.h"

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
