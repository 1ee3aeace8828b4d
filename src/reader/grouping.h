/* Spots neighbouring numbers that may really be one: 1,000 and 1 000, or 1,5 with a decimal comma.
 * Add each number of a line or list, then ask grouping_check. */
#pragma once

#include "reader/token.h"

/* Numbers joined by one kind of gap that could stand inside a number. */
typedef struct {
    Token start; /* its text grows to that of the whole chain */
    int length;
    Gap inner_gap;
    bool thousands; /* every inner gap stands before exactly three digits */
} Chain;

/* The state of one line or list; all zeros is the start. */
typedef struct {
    Chain chain;
    Chain suspect; /* the first chain that could be one number */
    bool certain;  /* a leading zero or a point gives it away, whatever the other gaps are */
    unsigned gaps; /* a bit for each kind of gap seen */
    bool padded;   /* the first number has a leading zero, as in 005 003 */
    Gap last_gap;
    int equal_gaps; /* how often `last_gap` has repeated */
} Grouping;

/* Takes the next number of the line or list. */
void grouping_add(Grouping *grouping, const Token *number);

/* Whether the last gap has repeated too often to be inside a number. From then on, plain numbers
 * after that gap may be kept from grouping_add with no change to the result. */
bool grouping_is_settled(const Grouping *grouping);

/* Ends the line. False, with the cause, when its numbers could be read two ways. */
bool grouping_check(Grouping *grouping, bool in_list, Text *error);

/* After grouping_check: whether all `numbers` of the line could be one, with commas in it. */
bool grouping_is_one_number(const Grouping *grouping, int numbers);

/* The message that says why `chain` is ambiguous. */
Text grouping_error(const Chain *chain);
