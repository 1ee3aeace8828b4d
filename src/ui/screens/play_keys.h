/* The keys of a game. Each makes a request, and is live while the referee allows that. */
#pragma once

#include "referee/referee.h"
#include "ui/keys.h"

/* The actions that are no requests: they change the price that is about to be named. */
enum { PRICE_DOWN = ACTION_OWN, PRICE_UP, MARK_FEWER, MARK_MORE };

extern const Binding PLAY_KEYS[];

/* What decides which keys make a request, and which of them the footer shows. */
unsigned play_keys_state(const Referee *referee);
