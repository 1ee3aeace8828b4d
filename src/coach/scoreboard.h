/* Hot-seat in words: the score, how a match stands, and the bidding. */
#pragma once

#include "coach/notes.h"
#include "coach/proof.h"
#include "game/hotseat.h"

/* "Ann 2, Bo 1", and the draws if there are any. */
Text scoreboard_score(const char *first, const char *second, Score score);

/* Who leads a match or has won it, or the running score. It adds nothing at 0 to 0, or
 * for a lone row. */
void scoreboard_standing(const Game *game, Notes *notes);

/* The totals of a match's row `index`, which must be over, by person. Returns the person who won
 * it, or -1. */
int scoreboard_totals(const Game *game, int index, int64_t totals[2]);

/* Its latest rows, a note each. */
void scoreboard_rows(const Game *game, Notes *notes);

/* Who is to name the price or pick a seat, and how bidding works. */
Text scoreboard_bid_turn(const Game *game);
void scoreboard_bid_rules(Notes *notes);

/* "Ann moves first, for a price of 3." */
Text scoreboard_seats(const Game *game);

/* The fair price, who gained by the one that was named, and how to count it. */
void scoreboard_fair_price(const Game *game, Notes *notes);
