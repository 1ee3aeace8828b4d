/* A private temporary folder, in which one solution is built and run. */
#pragma once

#include <stdio.h>

#include "store/files.h"

typedef struct {
    Path path;
} TempDir;

/* Makes it under $TMPDIR, for tempdir_remove. */
bool tempdir_create(TempDir *tempdir, Text *error);

/* Removes it and whatever the solution has put there. Does nothing if it was never created. */
void tempdir_remove(const TempDir *tempdir);

/* Opens a new, empty file for writing and reading. Returns NULL on failure. */
FILE *tempdir_open_file(const TempDir *tempdir, const char *name, Text *error);

/* Fails if any write to the file has failed. */
bool tempdir_close_file(const TempDir *tempdir, FILE *file, Text *error);
