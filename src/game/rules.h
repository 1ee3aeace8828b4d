/* The rule sets: which game is played, which rows are allowed, and who wins. */
#pragma once

#include "solve/state.h"

/* The classic game with any whole numbers, or with what one of the two LeetCode problems allows;
 * then its siblings, in the order of GAME_NAMES. RULES_NAMES has only the classic game's. */
typedef enum {
    RULES_STANDARD,
    RULES_877,
    RULES_486,
    RULES_II,
    RULES_III,
    RULES_VII,
    RULES_COUNT
} Rules;
enum { GAME_COUNT = RULES_COUNT - RULES_486 };
extern const char *const RULES_NAMES[], *const GAME_NAMES[GAME_COUNT + 1];

static inline bool rules_are_classic(Rules rules) {
    return rules <= RULES_486;
}

/* The place of their game in GAME_NAMES, and a game's own rules. */
static inline int rules_game(Rules rules) {
    return max_int((int)rules - RULES_486, 0);
}

static inline Rules rules_of_game(int game) {
    return game == 0 ? RULES_STANDARD : (Rules)(RULES_486 + game);
}

const Variant *rules_variant(Rules rules);
Rules rules_of_variant(const Variant *variant);

/* Sets `error` to say that only the classic game has `what`, as in "puzzles". Returns false. */
bool rules_refuse(Rules rules, const char *what, Text *error);

/* The first two double as indexes. */
typedef enum { SEAT_FIRST, SEAT_SECOND, SEAT_NEITHER } Seat;

static inline Seat seat_other(Seat seat) {
    return seat == SEAT_FIRST ? SEAT_SECOND : SEAT_FIRST;
}

/* Turns the first seat's lead into that of `seat`, and back. */
static inline int64_t seat_lead(Seat seat, int64_t lead) {
    return seat == SEAT_FIRST ? lead : -lead;
}

/* False, naming the broken rule, for a row that `rules` do not allow. */
bool rules_allow(Rules rules, const Row *row, Text *error);

/* `margin` is the first seat's final lead. SEAT_NEITHER is a draw. */
Seat rules_winner(Rules rules, int64_t margin);
