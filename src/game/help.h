/* The help that a game can have, and what it does to the game's place in the statistics. */
#pragma once

/* Each level adds to the one before. HINT_AUTO is only ever a setting. */
typedef enum { HINT_OFF, HINT_MARGIN, HINT_ENDS, HINT_WHY, HINT_AUTO } HintLevel;

/* A game's standing only ever moves down this list. */
typedef enum {
    STANDING_UNAIDED,
    STANDING_ASSISTED, /* it counts, and is marked */
    STANDING_PRACTICE, /* it goes over a game that has had its result, and does not count */
} Standing;
