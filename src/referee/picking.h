/* How a player says which move: by its end, or by marking piles from the front and taking them. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"
#include "referee/request.h"

static inline bool picking_owns(Request request) {
    return request <= REQUEST_TAKE;
}

/* Whether the game of `match` is played with that request, and has a move left. */
bool picking_allows(const Match *match, Request request);

/* False, with the cause, unless `count` piles can be taken now. */
bool picking_check(const Match *match, int64_t count, Text *error);

/* The move of a request that takes. */
Move picking_move(Request request, int marked);

/* Adds what the marked piles come to, and the reach that they would give the other player. */
void picking_marked_notes(const Game *game, int marked, bool with_value, Notes *notes);

/* Adds what cannot be seen from the piles alone: how many can be taken, or what each end scores. */
void picking_notes(const Match *match, Notes *notes);
