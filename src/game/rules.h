/* The three rule sets: which rows they allow, and who wins. */
#pragma once

#include "row/row.h"

/* Any whole numbers, or what one of the two LeetCode problems allows. */
typedef enum { RULES_STANDARD, RULES_877, RULES_486 } Rules;
extern const char *const RULES_NAMES[];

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
