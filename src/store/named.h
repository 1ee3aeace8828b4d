/* Records in files that the user names. Each is matched with its game in the archive, so that
 * the game is neither lost nor counted twice. */
#pragma once

#include "store/saved.h"

/* As saved_load, for a file that may be anywhere. If the archive has this game further on, or
 * played another way, it goes on as practice. */
LoadStatus named_load(Saved *saved, const char *path, Text *error);

/* What became of the file that a game is to be kept in. */
typedef enum {
    CLAIM_FREE,
    CLAIM_REPLACES,     /* it holds another game, which is safe in the archive */
    CLAIM_NOT_A_RECORD, /* refused */
    CLAIM_UNSAFE,       /* refused: its game could not be put in the archive */
} Claim;

/* Has `saved` keep a copy of itself in `path` from the next save on. A refusal sets `error`. */
Claim named_claim(Saved *saved, const char *path, Text *error);
