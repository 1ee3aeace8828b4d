/* A review in words. It speaks on one scale: the final result, with best play from there on. */
#pragma once

#include "coach/proof.h"
#include "coach/review.h"

/* "you win by 2", "Ann wins by 2" or "a draw", for a final lead of the first seat. */
Text critique_result(const Game *game, int64_t finish);

/* The result, each human's accuracy and mistakes, and what decided it. */
void critique_summary(const Game *game, Notes *notes);

/* What a move leads to and, for a mistake, what the best would have. */
Note *critique_move(const Game *game, const Judgement *judgement, Notes *notes);

/* The same for a seat that was wrongly chosen. */
Note *critique_seat(const Game *game, Notes *notes);

/* One decision of a game: move `move`, or with CRITIQUE_SEAT the choice of seat. Only the classic
 * game has proofs; in the others, the reason is the table. */
enum { CRITIQUE_SEAT = -1 };
bool critique_prove(Proof *proof, const Game *game, int move);
void critique_reason(const Game *game, int move, Notes *notes);

/* The game's moves from `made` on, under `label`, and beneath them those of best play; at most
 * `most` of each. */
void critique_lines(const Game *game, const char *label, int made, int most, Notes *notes);
