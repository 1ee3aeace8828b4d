/* Files from assets/ that are compiled into the program, so that a copied binary needs nothing
 * beside it. The Makefile lists them, and scripts/embed.sh writes the table. */
#pragma once

/* `path` is relative to assets/, as in "languages/c.txt". */
typedef struct {
    const char *path, *text;
} Asset;

/* In the order of their paths, ending with a NULL one. */
extern const Asset ASSETS[];

/* NULL if there is no such file. */
const char *asset_find(const char *path);
