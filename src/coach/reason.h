/* A proof in words, with numbers that can be had from the board. */
#pragma once

#include "coach/notes.h"
#include "coach/proof.h"
#include "game/match.h"

/* Adds one note, under the method's name. `position` is the one that the proof is about. */
void reason_add(const Proof *proof, const Match *match, const Position *position, Notes *notes);

/* The same for a proof of the fair price. */
void reason_add_price(const Proof *proof, Notes *notes);

/* "11 - 17 + 5 = -1". */
Text reason_fusion(Fusion fusion);

/* "● 11 + 5 + 20 = 36, ○ 17 + 3 + 13 = 33"; only the sums for a long row. */
Text reason_colours(const Row *row, Span span);

/* The blocks' worths, "-1 -4"; the middle of a long list is left out. */
Text reason_blocks(const Blocks *blocks);

/* Blocks without a peak, largest first, as "7 - 4 + (-1)". Sets `margin` to what that comes to. */
Text reason_count(const Blocks *blocks, int64_t *margin);
