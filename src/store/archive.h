/* The archive: the folders that hold a record of every game and puzzle. Statistics, stars and
 * streaks are all derived from it, so there is no counter that could disagree with it. */
#pragma once

#include "store/saved.h"

/* Trouble that does not stop the work, such as a record that cannot be opened. A screen shows
 * `text`. Where there is no screen, each message is printed as it comes. */
typedef struct {
    Text text;
    void (*print)(const char *message); /* may be NULL */
} Notice;

typedef struct ArchiveEntry ArchiveEntry;

/* The listing of one folder, and a place in it. */
typedef struct {
    Path folder;
    ArchiveEntry *entries;
    int count, next;
    Saved current;
} Archive;

/* By when each game began, or by its last move. */
typedef enum { ORDER_NEWEST, ORDER_OLDEST, ORDER_LAST_PLAYED } ArchiveOrder;

/* Lists a folder, with one file for each game however many copies it has; for archive_free. One
 * that is missing is empty. False, with the cause and an empty listing, for one that cannot be
 * read. */
bool archive_open(Archive *archive, Folder folder, ArchiveOrder order, Text *error);
void archive_free(Archive *archive);

/* Loads one record, for saved_free. False if it cannot, with the cause in `notice` unless that is
 * NULL. */
bool archive_load(const Archive *archive, int index, Saved *saved, Notice *notice);

/* Walks over the records that load: `for (Saved *saved; (saved = archive_next(...));)`. Each lasts
 * until the next call, unless archive_take takes it over, for saved_free. */
Saved *archive_next(Archive *archive, Notice *notice);
Saved archive_take(Archive *archive);

/* Told a few times a second how far a walk has come. It returns false to stop the work. */
typedef bool ArchiveWatcher(int percent, int64_t elapsed_ms);

/* Between these two calls, every walk reports to `watcher`. archive_unwatch returns false if that
 * stopped them: whatever they found is then incomplete. */
void archive_watch(ArchiveWatcher *watcher);
bool archive_unwatch(void);

/* Whether a game has ever been kept, which is what makes the folder. */
bool archive_has_games(void);

/* Loads the game last played among the finished ones, or among the unfinished; a match past its
 * first round is both. False, with the cause, if there is none or the folder cannot be read. */
bool archive_newest(bool finished, Saved *saved, Notice *notice, Text *error);

/* As saved_load, for a file that may be anywhere. If the archive has this game further on, or
 * played another way, it goes on as practice. */
FileStatus archive_load_named(Saved *saved, const char *path, Text *error);

/* Has `saved` keep a copy of itself in `path` from the next save on. If another game is there, it
 * goes to the archive first. `message` is set only to tell the user of that, or of a failure. */
FileStatus archive_claim_named(Saved *saved, const char *path, Text *message);
