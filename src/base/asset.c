/* Looks up an embedded file. There are only a few dozen, so a linear search will do. */
#include "base/asset.h"

#include <string.h>

const char *asset_find(const char *path) {
    for (const Asset *asset = ASSETS; asset->path; asset++)
        if (strcmp(asset->path, path) == 0)
            return asset->text;
    return NULL;
}
