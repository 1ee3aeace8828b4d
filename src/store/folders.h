/* Where things are kept. */
#pragma once

#include "store/files.h"

/* The two folders of the archive, and that of the settings. */
typedef enum { FOLDER_GAMES, FOLDER_PUZZLES, FOLDER_SETTINGS } Folder;

/* By the XDG base directories; `create` makes what is missing below the home. False with errno. */
bool folder_find(Path *path, Folder folder, bool create);

/* Whether the file at `path`, which need not exist yet, is in that folder. */
bool folder_holds(Folder folder, const char *path);

/* Sets `error` to "Cannot save to FOLDER: why" from errno, and returns false. */
bool folder_fail_write(Folder folder, Text *error);
