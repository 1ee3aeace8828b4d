/* The lines of a record, for its reader and its writer. */
#pragma once

enum { RECORD_VERSION = 2 };

/* In the order in which they are written. */
typedef enum {
    KEY_STARTED,
    KEY_MODE,
    KEY_PUZZLE,
    KEY_RANK,
    KEY_DAILY,
    KEY_RUN,
    KEY_RUN_MISSED,
    KEY_PATH,
    KEY_GAME,
    KEY_RULES,
    KEY_LEVEL,
    KEY_SEED,
    KEY_DEAL_LEVEL,
    KEY_DEAL_SEAT,
    KEY_DEAL_PILES,
    KEY_DEAL_RANGE,
    KEY_OPPONENT,
    KEY_NAMES,
    KEY_KEYS,
    KEY_MATCH,
    KEY_EARLIER,
    KEY_SCORE,
    KEY_BIDDER,
    KEY_PRICE,
    KEY_SEAT,
    KEY_CHOSE_SEAT,
    KEY_ASSISTED,
    KEY_PRACTICE,
    KEY_PILES,
    KEY_FIRST_LEG,
    KEY_MOVES,
    KEY_UNDONE,
    KEY_END,
    KEY_COUNT,
} RecordKey;

/* A key's name, and the version that brought it. */
typedef struct {
    const char *name;
    int since;
} RecordKeySpec;

extern const RecordKeySpec RECORD_KEYS[KEY_COUNT];

/* The words of some values, NULL-ended. */
extern const char *const RECORD_MODES[], *const RECORD_PUZZLES[], *const RECORD_PATH_ROLES[],
                                                                      *const RECORD_NO_YES[];
