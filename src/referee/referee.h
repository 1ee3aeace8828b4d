/* The one controller of a game or a puzzle: what can be asked now, what each request does, what
 * counts as help, and when to save. The front ends only translate and show. */
#pragma once

#include "referee/request.h"
#include "referee/visit.h"

/* Front ends read it, and change it only through the functions below. */
typedef struct {
    Visit *visit;
    Saved saved;

    HintLevel wanted_hint; /* as set or last chosen; it may be HINT_AUTO */
    HintLevel hint;        /* in this game */
    bool shows_table, shows_par;
    End doubted; /* the move that a warning is holding back, or 0 */

    int next_rank; /* by the first result of this puzzle; 0 until then */
    Text streak;   /* once the result of a daily puzzle is saved */
} Referee;

/* Takes over `saved`, whatever comes of it; for referee_free. False when memory runs out. */
bool referee_init(Referee *referee, Visit *visit, Saved *saved, Text *error);

/* Saves, and frees. */
void referee_free(Referee *referee);

static inline const Game *referee_game(const Referee *referee) {
    return &referee->saved.record.game;
}

/* Whether the game has its result. A puzzle can have one with piles left. */
bool referee_is_decided(const Referee *referee);

bool referee_allows(const Referee *referee, Request request);
Ruling referee_perform(Referee *referee, Request request);

/* Saves. It is slow, so a front end calls it once it has shown a change; true if that has left
 * more to show. */
bool referee_settle(Referee *referee);
