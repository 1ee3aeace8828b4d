/* Files from assets/ that are compiled in. */
#pragma once

/* `path` is from assets/ on. */
typedef struct {
    const char *path, *text;
} Asset;

/* In the order of their paths, ending with a NULL one. */
extern const Asset ASSETS[];

/* NULL if there is no such file. */
const char *asset_find(const char *path);
