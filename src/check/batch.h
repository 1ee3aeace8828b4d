/* Finds the solutions in folders, and checks several at once. */
#pragma once

#include "check/check.h"

/* For file_list_free. */
typedef struct {
    char **paths;
    int count, capacity;
} FileList;

/* Adds a file. For a folder, it adds every file below it that has a known extension, in name order,
 * and fails if there is none. */
bool file_list_add(FileList *list, const char *path, Text *error);
void file_list_free(FileList *list);

/* Is given each result in turn, which it must free. Returns whether to go on. */
typedef bool BatchListener(void *context, int index, CheckResult *result);

/* Checks `count` solutions, as many at a time as there are cores. The results come in order. */
void batch_run(const CheckOptions *options, int count, BatchListener *listener, void *context);
