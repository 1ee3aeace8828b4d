/* The keys of a game. Each makes a request, and is live while the referee allows that. */
#pragma once

#include "referee/referee.h"
#include "ui/keys.h"

/* The action that makes a request, and back. */
#define ASK(name) (ACTION_OWN + REQUEST_##name)
static inline Request play_request(int action) {
    return (Request)(action - ACTION_OWN);
}

extern const Binding PLAY_KEYS[];

/* What decides which keys make a request, and which of them the footer shows. */
unsigned play_keys_state(const Referee *referee);
