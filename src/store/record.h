/* A game as text. The man page gives the format; every released version must stay readable. */
#pragma once

#include "game/game.h"

/* All that a record's file holds. */
typedef struct {
    Game game;
    bool split_keys; /* each hot-seat player has keys of their own */
    char *source;    /* the text that it was read from, if that has comments to keep */
} Record;

/* The text, in the oldest version that can hold it, for the caller to free. NULL when memory runs
 * out. */
char *record_write(const Record *record);

/* Replays a text into `record`, for record_free; its match is unsolved. `bytes` must be NUL-ended,
 * and is cut up in place. False, with the line and the cause, unless all of it is valid. */
bool record_read(char *bytes, size_t size, Record *record, Text *error);

void record_free(Record *record);
