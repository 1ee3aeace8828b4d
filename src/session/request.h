/* What a player can ask for. A front end turns a key or a word into a Request, and shows the
 * RequestResult. A new request needs a line here, its rule and its effect in the referee, and a
 * row in each front end's table. A move or an aid is also listed as such below. */
#pragma once

#include "coach/explain.h"
#include "game/game.h"

/* A request is named for what it asks, not for its key or its word. */
typedef enum {
    /* Playing */
    REQUEST_LEFT,
    REQUEST_RIGHT,
    REQUEST_MARK,          /* as many piles from the front as the referee has been offered */
    REQUEST_TAKE,          /* those that are marked */
    REQUEST_CONFIRM,       /* on the move that a warning holds back */
    REQUEST_CANCEL,        /* drop it */
    REQUEST_COMPUTER_MOVE, /* let the computer move */
    REQUEST_BID,           /* the price that the referee has been offered */
    REQUEST_FIRST,
    REQUEST_SECOND,
    REQUEST_FINISH,    /* a puzzle whose result is certain */
    REQUEST_TRY_AGAIN, /* from the mistake in a tutorial */
    REQUEST_UNDO,
    REQUEST_REDO,
    REQUEST_UNDO_BID, /* before a seat is picked */

    /* Help, and other ways of looking */
    REQUEST_HINT,          /* the next level of hints, from now on */
    REQUEST_ADVICE,        /* every level, this once */
    REQUEST_TABLE,         /* show or hide it */
    REQUEST_EXPLORE,       /* go into it */
    REQUEST_BEST_POSSIBLE, /* show or hide it, or the fair price, after a hot-seat game */
    REQUEST_KEYS,          /* share them in hot-seat, or split them */
    REQUEST_REVIEW,

    /* The aids */
    REQUEST_COLOURS, /* show or hide them */
    REQUEST_BLOCKS,
    REQUEST_POINT_LEFT,
    REQUEST_POINT_RIGHT,
    REQUEST_FUSE,       /* the marked block, which is never an end */
    REQUEST_FUSE_NAMED, /* the one just clicked or named, which may be */
    REQUEST_UNFUSE,
    REQUEST_NO_AIDS, /* one of them in a game that has none, to be told so */

    /* What follows a game */
    REQUEST_RETRY,
    REQUEST_MISTAKES,
    REQUEST_NEXT_MISTAKE,
    REQUEST_TUTORIAL,
    REQUEST_RETURN_LEG,
    REQUEST_REMATCH,
    REQUEST_SWAP,
    REQUEST_NEXT_LEVEL,
    REQUEST_NEW_ROW,
    REQUEST_NEXT_ROW, /* the next round of a match */
    REQUEST_NEW_MATCH,
    REQUEST_NEXT_PUZZLE,
    REQUEST_AGAIN, /* the same puzzle */

    REQUEST_COUNT,
} Request;

/* What came of a request, for a front end to show. */
typedef enum {
    RESULT_REFUSED, /* nothing changed; if there is more to say, the session was told */
    RESULT_DONE,    /* there is something to look at, and the position is as it was */
    RESULT_WARNED,  /* the move or the seat is held back */
    RESULT_MOVED,   /* one move was made */
    RESULT_PRICED,
    RESULT_SEATED,
    RESULT_JUMPED, /* to another position of this row */
    RESULT_BEGUN,  /* another game */
} RequestResult;

/* How a game is opened: to go on with it, or to retry its mistakes. */
typedef enum { OPENING_GAME, OPENING_MISTAKES } Opening;

/* A move is named by its end or, in Stone Game II and III, by marking piles and then taking them.
 */
static inline bool request_is_move(Request request) {
    return request == REQUEST_LEFT || request == REQUEST_RIGHT || request == REQUEST_MARK ||
           request == REQUEST_TAKE;
}

/* See aids.h. */
static inline bool request_is_aid(Request request) {
    return request == REQUEST_COLOURS || request == REQUEST_BLOCKS ||
           request == REQUEST_POINT_LEFT || request == REQUEST_POINT_RIGHT ||
           request == REQUEST_FUSE || request == REQUEST_FUSE_NAMED || request == REQUEST_UNFUSE ||
           request == REQUEST_NO_AIDS;
}

/* Whether the round's game names its moves by that request, and has a move left. */
static inline bool request_fits_round(const Round *round, Request request) {
    const bool is_for_ends = request == REQUEST_LEFT || request == REQUEST_RIGHT;
    return !round_is_over(round) && is_for_ends == variant_takes_ends(round_variant(round));
}

/* False, with the cause, unless `count` piles can be taken now. */
static inline bool request_check_count(const Round *round, int64_t count, Text *error) {
    const State state = round_position(round).state;
    return (count >= 1 && count <= state_count_moves(&state)) ||
           text_fail_with(error, explain_limit(&state));
}

/* The move of a request that takes. */
static inline Move request_move(Request request, int marked) {
    if (request == REQUEST_TAKE)
        return move_of_count(marked);
    return move_of_end(request == REQUEST_LEFT ? END_LEFT : END_RIGHT);
}
