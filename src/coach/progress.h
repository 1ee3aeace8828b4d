/* Progress along the path, derived from the records. */
#pragma once

#include "game/path.h"
#include "store/archive.h"

/* A star is an unaided win at a step, on a row that no earlier game has shown. */
typedef struct {
    int stars[PATH_STEPS];
    uint64_t winners[PATH_STEPS][PATH_STARS]; /* the hash of each star's file */
    bool visited[PATH_STEPS];                 /* played from the path, so its primer was offered */
} Progress;

/* False, with the cause and no progress, if the folder cannot be read. It builds no table. */
bool progress_read(Progress *progress, Listener listener, Text *error);

/* The first step that lacks a star, from the highest that has one on. */
Level progress_step(const Progress *progress);

bool progress_has_star_for(const Progress *progress, const Saved *saved);

/* "Stars: easy 3, medium 1, ...". */
Text progress_text(const Progress *progress);

/* "★★☆". */
Text progress_stars(int stars);
