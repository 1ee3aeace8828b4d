/* Collects the rows that stand in brackets, such as [5, 3, 4], and tells them from the other
 * brackets of prose and code, such as dp[0][3] and (6 + 8). */
#pragma once

#include "reader/grouping.h"
#include "reader/rows.h"

enum { LISTS_DEPTH = 64 };

/* What is known of the bracket opened last. */
typedef struct {
    bool innermost;                         /* it is still open, with no bracket inside it */
    bool after_word, after_colon, attached; /* attached: no gap after the word, as in a[0] */
    bool has_comma, has_colon;
    int start;  /* its first pile */
    int length; /* that a printout gave it, if above 0 */
    int bad_numbers, words, operators;
    int cell_ends; /* since the last item */
    Grouping grouping;
    Text error; /* the first, or empty; it counts only if this turns out to be a list */
} Bracket;

/* All that has been read in brackets; all zeros is the start. `rows` is for rows_free. */
typedef struct {
    Rows rows;
    Token open[LISTS_DEPTH];
    int depth;
    Bracket bracket;
    bool certain;                      /* some list is more than an aside such as f(5, 3) */
    bool several;                      /* some list has more than one number */
    bool after_subscript, just_listed; /* what the last bracket to close was */
    Token lone; /* the opening bracket of a (3) or (3,) that stands by itself; line 0 if none */
    Token pair; /* the same for a (2, 4), whose numbers are in `shape` */
    int64_t shape[2];
    int round_lists; /* lists in round brackets that stand by themselves */
    int next_length; /* for the bracket about to open */
    Token first;     /* the opening bracket of the first list */
} Lists;

/* Takes a TOKEN_OPEN, or any token while `depth` is above 0. `before` is the previous token. False,
 * with the cause, for an error that nothing further on can excuse. */
bool lists_take(Lists *lists, const Token *token, TokenKind before, Text *error);
