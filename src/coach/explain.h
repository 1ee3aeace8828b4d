/* Moves and table cells in words: what a move takes, what a cell means, and the arithmetic that
 * gives its value. These work for every game, and the rest of the coach builds its sentences from
 * them. */
#pragma once

#include "coach/notes.h"
#include "solve/view.h"

/* "left" or "right", in the user's language. */
const char *explain_end(End end);

/* What is taken: "3 from the left", or "2 piles (5 + 3 = 8)"; and its points, if they differ. */
Text explain_move(const State *state, Move move);

/* The same within a line of moves: "L3" for the left end's 3, or the count of piles. */
Text explain_step(const State *state, Move move);

/* Says that no move is better than another. */
const char *explain_tie(const State *state);

/* Says how many piles can be taken from the front. */
Text explain_limit(const State *state);

/* A move's points less the margin of what it leaves: "3 - 8 = -5". */
Text explain_subtraction(const Table *table, const State *state, Move move);

/* One line on what the cells of a table of margins hold. */
const char *explain_table(const Variant *variant);

/* What a cell means: its piles and its value. */
Text explain_meaning(const Table *table, View view, Span span);

/* Adds a line of arithmetic for each move, marking the best; none for a last end. Of many moves,
 * only the best has its line, and the rest their values. */
void explain_cell(const Table *table, View view, Span cell, Notes *notes);

/* The sibling games have no proofs (see proof.h). For them, this fills in a note that quotes the
 * table on the best move. */
void explain_best_move(const Table *table, const State *state, Note *note);
