/* One stay with the program: its settings, its seeds, and what it has warned of. */
#pragma once

#include "store/archive.h"
#include "store/settings.h"

/* What can fail to be saved. Each is warned of once, and none hides another. */
typedef enum { STORED_SETTINGS, STORED_ARCHIVE, STORED_NAMED_FILE, STORED_KINDS } Stored;

/* A front end sets the two listeners to wherever it shows messages. */
typedef struct {
    Settings settings;
    Listener news;               /* all of which the user has to see */
    Listener damage;             /* records that do not open; the first will do */
    Text failures[STORED_KINDS]; /* why the last save of each failed; empty if it did not */
    bool has_played;             /* a game, even one that could not be kept */
    Text parting;                /* a line to leave in the terminal, where it can be copied */
} Visit;

/* The order for a new game. Each has a seed of its own. */
Setup visit_order(Visit *visit, Mode mode);

/* The same for the game that `table` is of. */
Setup visit_order_on(Visit *visit, Mode mode, const Table *table);
uint64_t visit_next_seed(Visit *visit);

void visit_tell(const Visit *visit, const char *message);

/* Remembers one of the settings for later visits. */
void visit_store_setting(Visit *visit, Setting setting);

/* Saves a game to its files. Play goes on whatever happens. */
void visit_save(Visit *visit, Saved *saved);

/* Leaves the file that the user named, and its comments, with the game that it holds. */
void visit_leave_named_file(const Visit *visit, Saved *saved);
