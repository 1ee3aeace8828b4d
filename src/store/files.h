/* Where things are kept, and how they are read and written whole. */
#pragma once

#include "base/text.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char s[PATH_SIZE];
} Path;

typedef enum { FOLDER_GAMES, FOLDER_PUZZLES, FOLDER_SETTINGS } Folder;

/* `folder`/`name`, or just `folder` if `name` is NULL. False, with errno, if it is too long. */
bool files_path(Path *path, const char *folder, const char *name);

/* By the XDG base directories; `create` makes what is missing below the home. False with errno. */
bool files_folder(Path *path, Folder folder, bool create);

/* A small regular file, NUL-ended, for the caller to free. NULL with errno. */
char *files_read(const char *path, size_t *size);

/* Replaces the file at once: after a crash it is the old one or the new. False with errno. */
bool files_write(const char *path, const char *bytes, size_t size);

/* Keeps other copies of the program from writing beside `path` until files_unlock. Where the
 * system cannot lock, or a stopped copy holds the lock, it gives up and work goes on. */
int files_lock(const char *path);
void files_unlock(int lock);

/* Sets `error` to "Cannot read PATH: why" from errno, and returns false. */
bool files_fail_read(const char *path, Text *error);

/* The same for "Cannot save". An empty `path` stands for a folder that could not be made. */
bool files_fail_write(const char *path, Text *error);
