/* The keys of a game, and the states that make them live. */
#pragma once

#include "store/saved.h"
#include "ui/keys.h"

enum {
    PLAY_LEFT = ACTION_OWN,
    PLAY_RIGHT,
    PLAY_INSIST,
    PLAY_RETHINK,
    PLAY_SKIP,
    PLAY_FIRST,
    PLAY_SECOND,
    PLAY_HINT,
    PLAY_PAR,
    PLAY_TABLE,
    PLAY_EXPLORE,
    PLAY_UNDO,
    PLAY_REDO,
    PLAY_SPLIT,
    PLAY_RETRY,
    PLAY_REVIEW,
    PLAY_SEQUEL, /* plus a Sequel */
};

extern const Binding PLAY_KEYS[];

unsigned play_keys_state(const Game *game, bool table_shown, bool warning_shown);
