/* The referee controls one game or puzzle. It says which requests are allowed now, carries them
 * out, decides what counts as help, and saves. Both front ends drive it, so they play by the same
 * rules. */
#pragma once

#include "session/aids.h"
#include "session/next_game.h"
#include "session/request.h"
#include "session/session.h"

/* Front ends read it, and change it only through the functions below, except that they
 * set `offer` and point the aids at a block. */
typedef struct {
    Session *session;
    Saved saved;
    MistakeRetry retry;

    HintLevel wanted_hint; /* as set or last chosen; it may be HINT_AUTO */
    HintLevel hint;        /* in this game */
    bool shows_table, shows_best_possible;
    Aids aids;
    int64_t offer;      /* the price that REQUEST_BID would name, or the count for REQUEST_MARK */
    int marked;         /* the piles that REQUEST_TAKE would take */
    bool tells_rules;   /* in someone's first game */
    bool is_second_try; /* at a decision in a tutorial */
    bool has_warned;    /* the last choice was held back, because it throws away the win */
    Move warned_move;   /* that choice, unless it was of a seat; otherwise none */

    /* What the records say. They are read after a frame, when a game begins or ends. */
    bool knows_stars, earned_star;
    int stars;     /* at this game's level */
    Text tally;    /* the streak and the best run, once a result is saved */
    int next_rank; /* by the first result of this puzzle; 0 until then */
} Referee;

/* Takes over `saved`, whose game must be solved; for referee_free. */
void referee_init(Referee *referee, Session *session, Saved *saved, Opening opening);

/* Saves, and frees. */
void referee_free(Referee *referee);

static inline const Game *referee_game(const Referee *referee) {
    return &referee->saved.record.game;
}

/* Whether the game has its result. A puzzle can have one with piles left. */
bool referee_is_decided(const Referee *referee);

bool referee_allows(const Referee *referee, Request request);

/* Whether the request is help, in a game that could still earn a star. A front end says so before
 * it performs the request. It reads the records, so it is not for every frame. */
bool referee_would_cost_star(const Referee *referee, Request request);

RequestResult referee_perform(Referee *referee, Request request);

/* Saves. It is slow, so a front end calls it once it has shown a change; true if that has left
 * more to show. */
bool referee_save(Referee *referee);
