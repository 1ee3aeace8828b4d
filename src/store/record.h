/* A record: a game as a text file. Every released version must stay readable. */
#pragma once

#include "game/game.h"

/* All that a record's file holds. */
typedef struct {
    Game game;
    bool split_keys; /* each hot-seat player has keys of their own */
    char *commented; /* the text that it was read from, if that has comments to keep */
} Record;

/* The record's text, for the caller to free. */
char *record_write(const Record *record);

/* Reads a text into `record`, for record_free. Its game has no table yet. `bytes` must be
 * NUL-ended, and is cut up in place. False, with the line and the cause, unless all of it is valid.
 */
bool record_read(char *bytes, size_t size, Record *record, Text *error);

void record_free(Record *record);
