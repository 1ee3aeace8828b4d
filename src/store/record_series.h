/* The lines of a record that hold a hot-seat series: a running score, and a match's earlier rows.
 */
#pragma once

#include <stdio.h>

#include "game/series.h"

/* "2 1 0": the rows that each name has won, and the draws. */
Text record_score_text(Score score);
bool record_read_score(const char *text, Score *score);

/* "first 3 LLRL 3 9 1 2; second 0 ...": the first name's seat, the price, the moves, the piles. */
void record_write_rows(FILE *file, const Series *series);

/* Adds them to `series`. False unless each is a whole game under `rules`. */
bool record_read_rows(const char *text, Rules rules, Series *series);

/* Strictly, as a damaged record must not pass for a row that someone typed loosely. For
 * owned_row_free. */
bool record_read_piles(const char *text, size_t size, OwnedRow *piles);
