/* The rule sets: which game is played, which rows are allowed, and who wins a tie.
 *
 * The classic game has three rule sets: the standard one, and those of LeetCode's problems 877 and
 * 486. Each of the other games, its siblings, has one. So a Rules value names the game as well. */
#pragma once

#include "solve/state.h"

/* The classic game's numbers are indexes into RULES_NAMES, which ends with NULL. */
typedef enum {
    RULES_STANDARD = 0,
    RULES_877 = 1,
    RULES_486 = 2,
    RULES_II,
    RULES_III,
    RULES_VII
} Rules;
extern const char *const RULES_NAMES[];

/* Games are numbered by their place in GAME_NAMES, which ends with NULL. The classic game is 0. */
enum { GAME_COUNT = 4 };
extern const char *const GAME_NAMES[GAME_COUNT + 1];

/* The number of the game that `rules` belong to, and the default rules of a game. */
int rules_game(Rules rules);
Rules rules_of_game(int game);

static inline bool rules_are_classic(Rules rules) {
    return rules_game(rules) == 0;
}

const Variant *rules_variant(Rules rules);
Rules rules_of_variant(const Variant *variant);

/* False, with the cause, for any game but the classic, which alone has `what`, as in "puzzles". */
bool rules_need_classic(Rules rules, const char *what, Text *error);

/* Adds a sentence to `remark` if a pasted statement is titled with a game other than the one in
 * use. `titled_game` is one of GAME_NAMES, or NULL. */
void rules_remark_on_title(Rules rules, const char *titled_game, Text *remark);

/* Who moves first, and who second. The two seats are also indexes, as into a pair of scores. */
typedef enum { SEAT_FIRST = 0, SEAT_SECOND = 1, SEAT_NEITHER = 2 } Seat;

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
