/* A player for tests, who asks the referee directly and plays by fusing peaks. */
#pragma once

#include "session/referee.h"

/* The mover's margin on blocks that have no peak, counted as the levels teach it. */
int64_t player_count_margin(const Blocks *blocks);

/* Takes over `saved`. */
void player_open(Referee *referee, Session *session, Saved *saved);

/* Plays until the game is decided, at best or at worst, and saves. */
void player_finish(Referee *referee, bool well);
