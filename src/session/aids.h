/* The aids that a player can switch on: the colours, and blocks that they fuse by hand. A game, a
 * review and a demo each have their own. */
#pragma once

#include "coach/notes.h"
#include "session/request.h"
#include "solve/blocks.h"

#define AIDS_ARE_LACKING N_("Only the classic game has colours and fusing.")

/* A fusion holds for as long as all its piles are in play. */
typedef struct {
    const Round *round; /* they work on its piles in play, and only in the classic game */
    bool colours, blocks;
    int pointed; /* a pile of the block that would be fused */
    int fused_count;
    Span fused[TABLE_LIMIT / 2];
    Text remark; /* on the last request */
    bool refused;
} Aids;

static inline bool aids_are_on(const Aids *aids) {
    return aids->colours || aids->blocks;
}

/* Switches both off, and forgets what was fused. */
void aids_start(Aids *aids, const Round *round);

static inline void aids_forget_remark(Aids *aids) {
    aids->remark.s[0] = '\0';
    aids->refused = false;
}

/* False for a request that is not about the aids. REQUEST_FUSE is allowed while the blocks are
 * shown and have a peak, so that there is something to pick. */
bool aids_allows(const Aids *aids, Request request);
void aids_perform(Aids *aids, Request request);

/* The blocks as they stand. Returns the place of the one pointed at, or -1 if all are ends. */
int aids_blocks(const Aids *aids, Blocks *blocks);

/* Points at a block of that value: a peak, if one is. False if there is no such block. */
bool aids_point_at_value(Aids *aids, int64_t value);

/* `choosing_seat` says what the blocks are wanted for, and `in_words` that nothing is drawn, so
 * they have to be listed. */
typedef struct {
    bool choosing_seat, in_words;
} AidsAudience;

/* What each aid that is on shows. */
void aids_notes(const Aids *aids, AidsAudience audience, Notes *notes);
