/* The score between two people, in words: who leads a match, and how its rounds went. The user sees
 * a round called a row. */
#pragma once

#include "coach/notes.h"
#include "game/hotseat.h"

/* "Ann 2, Bo 1", and the draws if there are any. */
Text scoreboard_score(const char *first, const char *second, Score score);

/* Who leads a match or has won it, or the running score. It adds nothing at 0 to 0, or
 * for a single round. */
void scoreboard_standing(const Game *game, Notes *notes);

/* The totals of a match's round `index`, which must be over, by person. Returns the person who won
 * it, or -1. */
int scoreboard_totals(const Game *game, int index, int64_t totals[2]);

/* Adds a note for each of a match's latest rounds. */
void scoreboard_rows(const Game *game, Notes *notes);

/* "Ann 30, Bo 28". */
Text scoreboard_pair(const char *first, int64_t first_score, const char *second,
                     int64_t second_score);
