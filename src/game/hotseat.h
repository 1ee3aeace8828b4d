/* The rules between two people at one keyboard: the score, matches and bidding.
 *
 * With bidding, one person names a price for moving first, which comes off that seat's total, and
 * the other then picks a seat. The two take turns to open a round, by moving or by bidding. */
#pragma once

#include "game/game.h"

/* A price beyond this could not matter on any row. */
#define PRICE_LIMIT (PILE_LIMIT * TABLE_LIMIT)

static inline bool hotseat_is_match(const Game *game) {
    return game->match.best_of > 0;
}

/* The match's score or the running one, with this round if it is over and counts. */
Score hotseat_score(const Game *game);

/* Whether nothing is left to play: the round is over, and so is its match, if it has one. */
bool hotseat_is_finished(const Game *game);

/* Whether the price has yet to be named, and the person who then picks a seat. */
bool hotseat_awaits_price(const Game *game);
int hotseat_chooser(const Game *game);

/* Reads a price. False with the cause. */
bool hotseat_read_price(const char *text, int64_t *price, Text *error);

/* Makes `next`, a game just dealt, follow `game`: as the next round of its match, as a new match,
 * or with the running score. `game` is then only to be freed. */
void hotseat_carry_over(Game *game, Game *next);

/* Makes `then` a solved copy of the game as it stood after round `index` of its match, for
 * game_free. Any other game has only round 0. Returns false when memory runs out. */
bool hotseat_game_after_round(Game *then, const Game *game, int index, Text *error);
