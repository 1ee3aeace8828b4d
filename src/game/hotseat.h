/* The rules between two people: the score, matches and bidding. */
#pragma once

#include "game/game.h"

/* A price beyond this could not matter on any row. */
#define PRICE_LIMIT (PILE_LIMIT * TABLE_LIMIT)

static inline bool hotseat_is_match(const Game *game) {
    return game->match.best_of > 0;
}

/* The match's score or the running one, with this row if it is over and counts. */
Score hotseat_score(const Game *game);

/* Whether nothing is left to play: the row is over, and so is its match. Any game can be asked. */
bool hotseat_is_finished(const Game *game);

/* One names the price, and then the other picks a seat. */
bool hotseat_awaits_price(const Game *game);
int hotseat_chooser(const Game *game);

/* Reads a price. False with the cause. */
bool hotseat_read_price(const char *text, int64_t *price, Text *error);

/* Makes `next`, a game just dealt, follow `game`: as the next row of its match, as a new match, or
 * with the running score. `game` is then only to be freed. */
void hotseat_pass_on(Game *game, Game *next);

/* A match as it stood after its row `index`, solved and for game_free. False when memory runs out.
 */
bool hotseat_look_back(Game *then, const Game *game, int index, Text *error);
