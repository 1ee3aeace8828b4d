/* The folders of records. They are the only history: all statistics are derived from them. */
#pragma once

#include "store/saved.h"

typedef struct {
    char *name;
    int64_t changed; /* nanoseconds; only for ORDER_CHANGED */
} Entry;

typedef struct {
    Path folder;
    Entry *entries; /* newest first */
    int count, capacity;
} Archive;

typedef enum { ORDER_STARTED, ORDER_CHANGED } Order;

/* Hears of each record that cannot be opened. */
typedef struct {
    void (*hear)(void *context, const Text *fault);
    void *context;
} Listener;

/* Lists a folder without reading any record, for archive_free. One that is missing is empty. */
void archive_open(Archive *archive, Folder folder, Order order);
void archive_free(Archive *archive);

/* Loads a record as saved_load does; false, after telling `listener`, if it cannot. */
bool archive_load(const Archive *archive, int index, Saved *saved, Listener listener);

/* Loads the game last played among the finished ones, or among the unfinished; false if none. */
bool archive_newest(bool finished, Saved *saved, Listener listener);
