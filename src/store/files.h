/* Files that are read and written whole, and the folders in which the game keeps them. */
#pragma once

#include <sys/stat.h>

#include "base/base.h"

enum { PATH_SIZE = 4096 };

/* A path, held by value. */
typedef struct {
    char s[PATH_SIZE];
} Path;

/* `folder`/`name`, or just `folder` if `name` is NULL. False, with errno, if it is too long. */
bool files_path(Path *path, const char *folder, const char *name);

/* The same for where `given` leads through any links; `given` itself if nothing is there. */
bool files_resolve(Path *path, const char *given);

/* Whether both exist, and are one file. */
bool files_are_same(const char *path, const char *other);

/* When a file was last written, in nanoseconds. */
uint64_t files_changed(const struct stat *status);

/* A small regular file, NUL-ended, for the caller to free. NULL with errno. */
char *files_read(const char *path, size_t *size);

/* Replaces the file at once: after a crash it is the old one or the new. False with the cause. */
bool files_write(const char *path, const char *text, Text *error);

/* Removes what writes that were cut short have left beside `path`. */
void files_remove_stale(const char *path);

/* Keeps other copies of the program from writing beside `path` until files_unlock. Where the
 * system cannot lock, or a stopped copy holds the lock, it gives up and work goes on. */
int files_lock(const char *path);
void files_unlock(int lock);

/* Each sets `error` to "Cannot read PATH: why", or "save to", from errno, and returns false. */
bool files_fail_read(const char *path, Text *error);
bool files_fail_write(const char *path, Text *error);

/* The two folders of the archive, and that of the settings. */
typedef enum { FOLDER_GAMES, FOLDER_PUZZLES, FOLDER_SETTINGS } Folder;

/* By the XDG base directories; `create` makes what is missing below the home. False with errno. */
bool folder_find(Path *path, Folder folder, bool create);

/* Makes the folder if it is missing, and sets `path` to `name` in it. False with the cause. */
bool folder_prepare(Path *path, Folder folder, const char *name, Text *error);

/* Whether the file at `path`, which need not exist yet, is in that folder. */
bool folder_holds(Folder folder, const char *path);
