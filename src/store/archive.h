/* The folders of records, from which all statistics are derived. */
#pragma once

#include "store/saved.h"

/* A file in the archive. */
typedef struct {
    char *name;
    int64_t changed; /* nanoseconds; only for ORDER_CHANGED */
} Entry;

/* The listing of one folder. */
typedef struct {
    Path folder;
    Entry *entries; /* newest first */
    int count, capacity;
} Archive;

/* By when each game began, or by its last move. */
typedef enum { ORDER_STARTED, ORDER_CHANGED } Order;

/* Hears of trouble that does not stop the work, such as a record that cannot be opened. */
typedef struct {
    void (*hear)(void *context, const Text *message);
    void *context;
} Listener;

#define LISTENER_DEAF ((Listener){NULL, NULL})
void listener_tell(Listener listener, const Text *message);

/* Lists a folder without reading any record, for archive_free. One that is missing is empty.
 * False, with the cause and an empty listing, for one that cannot be read. */
bool archive_open(Archive *archive, Folder folder, Order order, Text *error);
void archive_free(Archive *archive);

/* Whether a game has ever been kept, which is what makes the folder. */
bool archive_has_games(void);

/* Loads a record as saved_load does; false, after telling `listener`, if it cannot. */
bool archive_load(const Archive *archive, int index, Saved *saved, Listener listener);

/* Loads the game last played among the finished ones, or among the unfinished; a match past its
 * first row is both. False, with the cause, if there is none or the folder cannot be read. */
bool archive_newest(bool finished, Saved *saved, Listener listener, Text *error);
